"""The teacher's report on a class's hand-ins."""
