"""Words and numbers in the chosen language."""
