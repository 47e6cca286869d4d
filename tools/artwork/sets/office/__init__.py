"""The Ministry of Records: its floors, its furniture and its staff."""
