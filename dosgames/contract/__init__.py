"""What a game tells the launcher, and what it gets back. A game knows nothing else of it."""
