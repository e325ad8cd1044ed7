"""This package holds the rules: pure values and functions."""
