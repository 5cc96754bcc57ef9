"""The board with its caption and play bar."""
