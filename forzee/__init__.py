"""This package is FORZEE, the solitaire poker game by BSX International."""
