"""Pictures generated from content."""
