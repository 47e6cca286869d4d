"""Chains of adventures, and the base between them."""
