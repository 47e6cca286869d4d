"""The rules of Space Ordiman, with the program as game master."""
