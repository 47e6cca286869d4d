"""Ortus Novae: Space. A command goes in, and events or a refusal come out."""
