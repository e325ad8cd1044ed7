"""The flows are the coroutines that ask, show and wait, and so decide what happens next."""
