"""Schemas and loaders for everything that is data."""
