"""This package reads the files inside folders, archives and disk images. It knows no game."""
