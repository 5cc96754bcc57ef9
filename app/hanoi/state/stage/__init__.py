"""What presenting adds: the pen, the timer, and what is put away."""
