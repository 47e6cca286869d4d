"""What a campaign's file holds, and the sector that is generated from it."""
