"""The Ministry of Records: green lamps, snow, and white where somebody was."""
