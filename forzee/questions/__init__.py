"""This package says what each screen asks, for a host that makes buttons and speech of it.

The second of the four main places is always the safe way on or back. A command that cannot be
undone takes a place that the question before it leaves empty.
"""
