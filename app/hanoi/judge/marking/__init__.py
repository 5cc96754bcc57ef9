"""Marks a whole class's files.

The files pass through `inbox`, `arrivals`, `items` and `examiner`, which is as far as `hanoi run` goes. A finding is
kept on the disk under a digest of the item, the task and the app's own files. `senders` and `rulings` add the class
list and the teacher's decisions, and `class_marking` makes the `MarkBook`. A program that has not been run is left
waiting, so the grid fills as verdicts come.
"""
