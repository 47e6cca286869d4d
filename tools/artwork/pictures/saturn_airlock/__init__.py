"""The Airlock: a few minutes inside the ring, in the middle of a battle."""
