"""The rules of a campaign, all of them House."""
