"""The pictures of Initiation."""
