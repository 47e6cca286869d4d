"""Computer agents. Only `observation` looks at the state. The rest decide from the view that it makes."""
