"""This package tells the host what the game asks, so that it can offer buttons and speech.

The game has a `Question` of its own, which names a table of keys. The value that the host gets is
therefore called `HostQuestion` here.

A question's `main` is a row of four places for buttons. The last is kept for what ends a turn or
erases, and is otherwise a gap. So one tap too many on a harmless command never does either.
"""
