"""Runs a student's Python program in another process, judges its moves, and finds the line at fault."""
