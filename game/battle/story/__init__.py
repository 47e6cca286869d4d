"""The story of a battle, worked out from its log: how it went, where it turned, and who made a name."""
