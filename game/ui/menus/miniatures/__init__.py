"""The screens that turn a photo of a model into a design."""
