"""Agent mode on screen."""
