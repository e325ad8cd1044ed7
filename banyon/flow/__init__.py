"""What happens next: the coroutines that ask, show and wait."""
