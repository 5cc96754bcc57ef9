"""C and C++: from source to WebAssembly, and from what it leaves in memory to a record."""
