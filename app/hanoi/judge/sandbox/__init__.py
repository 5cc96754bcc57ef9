"""Runs a WebAssembly program under limits, in a worker process.

It runs under wasmtime with no WASI linked, and each run is a fresh instance. The code inside guards nothing, so a
record is checked when it is read. What `preparing` compiles is native code for a baseline processor, kept under a
digest of the guest's sources, and it is only ever loaded from the installation or the user's own cache.
"""
