"""The pictures of Nobody Home."""
