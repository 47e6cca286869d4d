"""From a Tiled map to a place's ground."""
