"""The player's folders, and changing the files in them so that nothing is lost."""
