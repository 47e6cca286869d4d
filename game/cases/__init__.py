"""Case files: a position, the dice to be rolled and some commands."""
