"""The games in play, their seats and autosaves, and setting a battle up."""
