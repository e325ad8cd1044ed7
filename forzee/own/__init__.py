"""This package holds our own pictures, font, words and tunes, for players without the original
files.
"""
