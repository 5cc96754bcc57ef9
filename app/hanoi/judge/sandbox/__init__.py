"""Runs a WebAssembly program under limits, in a worker process."""
