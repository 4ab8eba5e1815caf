"""A field followed move by move (§2.1, §2.2). Only `turns` loads the GIPF engine."""
