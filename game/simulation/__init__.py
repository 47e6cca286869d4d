"""Batches of computer games, played without a window, and what can be learnt from them."""
