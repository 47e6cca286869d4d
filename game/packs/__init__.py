"""Reading folders, zips, TOML and Tiled files, and saying what is wrong with them."""
