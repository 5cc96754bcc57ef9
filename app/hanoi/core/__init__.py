"""The puzzle, its solutions and the timeline. No Qt."""
