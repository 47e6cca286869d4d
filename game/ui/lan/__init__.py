"""LAN play on screen: the way in, the lobbies, and the shared battle."""
