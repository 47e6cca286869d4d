"""Computer agents. Only `seeing` looks at the state, and the rest decide from the view that it makes."""
