"""The pictures of The Word For."""
