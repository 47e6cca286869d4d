"""A country house, its grounds and its cellar."""
