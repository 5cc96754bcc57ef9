"""A student's own screens, for the challenges and for assignments."""
