"""All the content on offer, with the packs merged."""
