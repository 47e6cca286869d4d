"""The computer players of battles."""
