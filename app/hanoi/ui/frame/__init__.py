"""What every screen is built from. It imports no feature."""
