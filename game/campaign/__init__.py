"""Campaigns: wars of many battles, in which ships keep their histories."""
