"""The views of a trace. They need only a board, and show the app's own listing or a student's program alike."""
