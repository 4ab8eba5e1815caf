"""What the screens and `status` show of the division."""
