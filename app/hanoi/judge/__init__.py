"""From what a student made to a verdict. No Qt."""
