"""The build that needs nothing installed. docs/installing.md describes what it makes."""
