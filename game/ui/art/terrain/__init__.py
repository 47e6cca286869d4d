"""Pictures of terrain, generated from a piece's look, shape, colour and seed."""

from game.ui.art.terrain.render import TerrainArt, render_terrain

__all__ = ["TerrainArt", "render_terrain"]
