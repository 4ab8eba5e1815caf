"""The phones at the fields, with no screen and no network: links, reports, and what each sees."""
