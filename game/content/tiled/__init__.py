"""Reads Tiled maps into tables."""

from game.content.tiled.reader import load_table

__all__ = ["load_table"]
