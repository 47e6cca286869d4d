"""From a Tiled map to a table."""
