"""C and C++: from source to WebAssembly, and from what it leaves in memory to a record.

`adapting` and `tracing` rewrite the source, and `building` compiles it with clang from Zig's wheel and links `guest`
into it. If the traced copy does not compile, or uses a tenth of the fuel, the plain program runs. The module can call
nothing outside itself, so `memory` reads the record out of it, even after a trap.
"""
