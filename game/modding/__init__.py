"""Choosing, checking, installing and starting packs."""
