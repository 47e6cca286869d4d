"""Files in the user's folders."""
