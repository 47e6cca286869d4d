"""The lessons: the coach on the table and in the builder, and the closing card."""
