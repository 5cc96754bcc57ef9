"""Real CPython, built for WebAssembly together with a tracer.

componentize-py builds it with `guest`, which gives the program a console and files in memory, and runs it under
`sys.settrace`. An instance that has run out of fuel can't be entered again, so the guest hands over a record for that
case when it stops tracing.
"""
