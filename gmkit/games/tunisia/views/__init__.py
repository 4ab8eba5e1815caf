"""What the screen and `status` show."""
