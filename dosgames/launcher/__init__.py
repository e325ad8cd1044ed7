"""Starts a game: the shared options, its data folder, and the window or a replay."""
