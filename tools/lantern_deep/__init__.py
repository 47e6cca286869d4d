"""The art and the figures of the example pack docs/lantern-deep."""
