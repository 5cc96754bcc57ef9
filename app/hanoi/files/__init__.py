"""`.hanoi` files, and positions and move lists as text. No Qt."""
