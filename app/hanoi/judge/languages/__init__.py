"""For each language, how its source becomes a record of lines, calls and output."""
