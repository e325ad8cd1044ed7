"""The Banyon Wars, after the game by William Soleau (docs/banyon.md)."""
