"""Halcyon Continuity: a salt flat, peach carpet, and a laboratory that is turning to mirror."""
