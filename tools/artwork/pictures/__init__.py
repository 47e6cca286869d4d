"""The large pictures: a package to an adventure, and in it a module to a place or a cast."""
