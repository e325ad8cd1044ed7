"""Reading the files inside folders, archives and disk images. Nothing here knows a game."""
