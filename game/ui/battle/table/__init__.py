"""Drawing and animating the table, for battles, replays and previews alike."""
