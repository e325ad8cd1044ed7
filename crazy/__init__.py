"""This package is Crazy Cards, the higher-or-lower game by James Huckabey."""
