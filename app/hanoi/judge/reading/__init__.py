"""Reads move lists as programs print them. No format is known in advance: each text teaches its own shape.

It never asks whether a move is legal, so it can't favour a reading that passes. `reader` goes through these in turn:
`crashes`; `records`, `columns` and `learning`, on a sample; `stacks`, `drawings` and `positions`, if the text has no
moves; `edges` and `wordings`; and `scan` and `strays`, on the whole text. The deciding numbers are in `thresholds`.
"""
