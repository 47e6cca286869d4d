"""The Simulation: a copy of a small town, built from meat."""
