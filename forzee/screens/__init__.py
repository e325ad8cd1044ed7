"""The screens: each function draws a given state."""
