"""One folder for each thing that the app does. No feature imports another."""
