"""From a photo of a model on a plain sheet to the picture of a hull."""
