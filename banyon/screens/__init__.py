"""Drawing a given state on the CGA screen."""
