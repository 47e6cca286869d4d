"""The True Ordiman: cold, black and huge."""
