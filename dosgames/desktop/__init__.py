"""This package is the host on a desktop: a window, sound and input through Pyxel."""
