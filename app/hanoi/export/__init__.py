"""Pictures, video and worksheets, drawn by a private copy of the window's scene."""
