"""What people write for battles: factions, effects, fleets, rulesets, scenarios and tables."""
