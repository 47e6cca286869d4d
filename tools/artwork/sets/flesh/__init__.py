"""A copy of the Earth, built out of meat."""
