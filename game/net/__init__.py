"""LAN play. The host runs the rules and the dice; guests send commands and receive events."""
