"""The screen on which a student writes a program and watches it run."""
