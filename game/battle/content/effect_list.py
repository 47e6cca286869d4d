"""Any effect."""

from game.battle.content.effects import Effect

__all__ = ["Effect"]
