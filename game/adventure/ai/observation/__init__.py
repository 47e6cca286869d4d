"""Turning a state into a view. Whatever is copied here, a player must be able to know."""
