"""Agent mode between adventures: making agents, the roster, and choosing who goes where."""
