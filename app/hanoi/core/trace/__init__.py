"""What ran: calls, lines, moves and returns, for the app's own listings and for a student's program alike."""
