"""What tools/rate_adventures.py measures."""
