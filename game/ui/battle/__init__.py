"""The battle screen: what the player points at, and the panels round the table."""
