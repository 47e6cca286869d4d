"""What a player may do, and what it would lead to."""
