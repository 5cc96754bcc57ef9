"""The teacher's screen, on which the app opens."""
