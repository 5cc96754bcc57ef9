"""The open document, its recovery copies, and the preferences."""
