"""Lammas Holm, and the Long Table above it."""
