"""The manual's pages and pictures. It is a package so that it is installed with the app, which shows it."""
