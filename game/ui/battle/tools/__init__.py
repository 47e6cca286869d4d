"""What pointing at the table means, for each thing a player can be in the middle of."""
