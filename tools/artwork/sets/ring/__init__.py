"""The ring around Saturn: cold, black and huge."""
