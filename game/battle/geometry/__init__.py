"""Measurement and collision, answered by pymunk queries. The space is never stepped."""
