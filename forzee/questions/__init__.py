"""This package says what each screen asks, for a host that makes buttons and speech of it.

A question's `main` is a row of four places for buttons, in which None leaves a gap. The second is
always the safe way on or back. A command that cannot be undone takes a place that the question
before it leaves empty, so that a double tap does not reach it.
"""
