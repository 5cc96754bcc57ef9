"""Real CPython, built for WebAssembly together with a tracer."""
