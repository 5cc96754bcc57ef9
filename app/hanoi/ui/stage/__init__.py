"""The stage: what the class sees while the teacher presents."""
