"""This package holds the screens: each function draws a given state."""
