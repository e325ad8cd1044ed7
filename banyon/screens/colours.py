"""The four colour numbers. An army's value is its colour."""

BLACK, BLUE, RED, WHITE = range(4)
