"""The dialogs. Each is imported only when it is opened, so that the window starts sooner."""
