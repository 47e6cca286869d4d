"""The Company: silver, salt and headlights."""
