"""The order's base in Antarctica."""
