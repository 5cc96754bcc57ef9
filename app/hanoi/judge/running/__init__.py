"""Runs a student's program in the sandbox, judges its moves, and finds the line at fault."""
