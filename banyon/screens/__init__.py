"""The screens draw a given state on the CGA canvas."""
