"""The pictures of Good Likenesses."""
