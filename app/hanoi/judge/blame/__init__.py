"""Finds the line at fault in the record of a run."""
