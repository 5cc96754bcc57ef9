"""What was played and what is planned: routes, the timeline, recordings and calls."""
