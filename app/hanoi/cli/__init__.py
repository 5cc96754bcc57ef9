"""The command line. Qt is imported only to draw."""
