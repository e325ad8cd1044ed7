"""What happens next: coroutines that show a screen, wait for the player and go on."""
