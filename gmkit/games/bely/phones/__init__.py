"""What a technician at a field may see and report."""
