"""The evidence board."""
