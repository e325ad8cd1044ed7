"""This package holds the PC that the games run on, as plain values.

It knows no game, no file and no host.
"""
