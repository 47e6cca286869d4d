"""The agent-mode overlay."""
