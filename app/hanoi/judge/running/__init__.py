"""Runs a student's program in the sandbox, judges its moves, and finds the line at fault.

`judgement.judge_program` is the way in. `runner` finds the input or the call that the program needs, `sizes` tries
other towers, and `counting` examines a program that counts. `verdict` judges each of those runs.
"""
