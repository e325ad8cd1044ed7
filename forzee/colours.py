"""This module holds the colours of FORZEE's own palette that the screens name."""

BLACK = 0
BLUE = 1
DARK_BLUE = 2
RED = 4
ORANGE = 6
LIGHT_GREY = 7
GREY = 8
GREEN = 10
AQUA = 11
LIGHT_RED = 12
PINK = 13
YELLOW = 14
WHITE = 15
