"""The computer as a commander."""
