"""Running a scenario's triggers and goals, and a lesson's steps."""
