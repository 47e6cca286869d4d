"""Drawing and controls that know nothing of the game. Layouts are in points: pixels at 100% scale."""
