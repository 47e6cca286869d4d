"""Simulated phone photos of models, whose true outlines are known, and how well they are cut out."""
