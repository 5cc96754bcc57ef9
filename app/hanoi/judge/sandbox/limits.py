"""What ends a run. All but the backstop are counted, so they are the same on a slow or busy PC."""

FUEL = 40_000_000_000
"""WebAssembly instructions, roughly. A usual PC does these in five to ten seconds."""
MEMORY_MIB = 512
OUTPUT_MIB = 64
DISK_MIB = 64
"""For the files that a program writes, which are only in its memory."""
DEPTH = 1000
"""Open calls, as in Python itself."""
EVENTS = 1_500_000
"""Lines, calls and returns that are traced. Later ones still run, and their moves are judged."""
TRACED_FUEL = FUEL // 2
"""Tracing stops here too, since it must not be why a program runs out."""
BACKSTOP_SECONDS = 120
"""A run that takes longer is not judged."""
TYPED_BYTES = 1 << 16
COMPILER_MIB = 1024
COMPILED_MIB = 256
"""For what a compiler writes, its messages included."""
