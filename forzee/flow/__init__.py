"""The flow decides what happens next: it shows a screen, waits for the player and goes on."""
