"""Agents between adventures: their sheets, records, rest and treatment."""
