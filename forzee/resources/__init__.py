"""This package provides pictures, font, words and tunes: the player's original ones where
found, else ours.
"""
