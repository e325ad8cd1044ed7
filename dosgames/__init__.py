"""What the three games share. All of it is internal (docs/architecture.md)."""
