"""Space Ordiman, which players know as agent mode, with the program as game master."""
