"""The scenario editor: the referee's table, before the battle."""
