"""The widgets. They show the state and run its commands, and decide nothing."""
