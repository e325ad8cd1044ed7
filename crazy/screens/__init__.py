"""This package holds the screens.

What the manual prints is kept cell for cell, but centred; the rest is ours.
"""
