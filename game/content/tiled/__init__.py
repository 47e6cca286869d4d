"""Reads Tiled maps into tables for battles and tile maps for adventures."""

from game.content.tiled.png import read_png
from game.content.tiled.reader import load_table
from game.content.tiled.tile_reader import load_tile_map

__all__ = ["load_table", "load_tile_map", "read_png"]
