"""Each module or package here is one set of tiles or sprites."""
