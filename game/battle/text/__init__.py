"""Events, ships and odds in words."""
