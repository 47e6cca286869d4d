"""Games in play, and the referee for written positions."""
