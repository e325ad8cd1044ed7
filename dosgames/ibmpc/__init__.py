"""The PC that the games run on, built on Pyxel. It knows no game and no game's files."""
