"""The fleet rules: a command goes in, and events or a refusal come out."""
