"""What the window shows and changes. QtCore only, no widgets."""
