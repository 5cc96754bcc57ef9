"""What ends a run. These keep an honest mistake from harming the lesson; they are no sandbox."""

SECONDS = 10
MEMORY_MIB = 512
OUTPUT_MIB = 64
DEPTH = 1000
"""Open calls, as in Python itself."""
EVENTS = 1_500_000
"""Lines, calls and returns that are traced. Later ones still run, and their moves are judged."""
TRACED_SHARE = 0.5
"""Of the time. Tracing is slow, and must not be why a program on a slow computer is stopped."""
GRACE_SECONDS = 2
"""For the process to start and to write what it saw, before it is killed."""
WINDOW_MODULES = ("turtle", "pygame", "tkinter", "Tkinter", "graphics", "matplotlib", "PySide6", "PyQt5", "PyQt6")
"""Refused even where they are installed: their windows would wait for a click until the time is up."""
WORKER_FLAG = "--run-program"
"""Makes the bundle's own program act as the child: a bundle has no `python`."""
