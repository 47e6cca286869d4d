"""What a move or an attack would lead to."""
