"""Views beside and below the board. They import neither each other nor the window."""
