"""One module for each part of the agent rules."""
