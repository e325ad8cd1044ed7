"""This package works out what a save should hold, from the facts in a game's journals.

It reads no file and asks nobody. `knowledge.py` holds the facts. Each kind of save has a `Merger`,
which concludes facts from a content that no journal knows, and works out what the save should hold.
"""
