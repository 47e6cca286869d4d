"""The pictures of Nine Minutes."""
