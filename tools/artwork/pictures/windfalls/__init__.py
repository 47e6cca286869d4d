"""The pictures of Windfalls."""
