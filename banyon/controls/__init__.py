"""The controls turn keys and clicks into commands, with one table for each question."""
