"""The base of a chain, between its adventures."""
