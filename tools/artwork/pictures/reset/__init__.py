"""The Long Table."""
