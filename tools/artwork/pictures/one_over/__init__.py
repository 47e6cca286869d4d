"""The pictures of One Over."""
