"""The `dossaves` command: identifies, shows, converts and migrates the games' files."""
