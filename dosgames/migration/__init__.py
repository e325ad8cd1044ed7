"""What a file is, what to bring in, and how two files merge. It never prints or asks."""
