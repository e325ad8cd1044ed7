"""The rules are pure functions from one state of the war to the next."""
