"""Reading Tiled's files. What a map means is in each game's `content.maps`."""
