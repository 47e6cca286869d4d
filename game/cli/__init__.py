"""The ortus command."""
