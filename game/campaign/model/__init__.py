"""A campaign's set-up, state, commands and events."""
