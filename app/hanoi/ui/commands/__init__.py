"""Commands as data, and the keys and menus that run them."""
