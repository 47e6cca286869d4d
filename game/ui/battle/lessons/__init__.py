"""The lessons: the tutor on the table, and the closing card."""
