"""What runs inside the sandbox, beside the student's program.

It makes the sandbox feel like a PC. It guards nothing: a program that gets round it finds no host behind it.
"""
