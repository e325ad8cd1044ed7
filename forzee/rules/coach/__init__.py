"""The coach knows which cards to toss and which box to take. It sees only the hand and the sheet.

`outlook.py` says how good a sheet is, and `draws.py` what a toss can bring. From the two,
`values.py` gives a value to every toss and box. `advice.py` makes hints and reviews of those.
"""
