"""A campaign on screen: the sector, the fleet, the muster, and what came of it all."""
