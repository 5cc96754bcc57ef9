"""Two boards on one screen."""
