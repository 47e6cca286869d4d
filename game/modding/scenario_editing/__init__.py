"""Making a scenario without writing it: the draft, where it starts from, its text and its pack."""
