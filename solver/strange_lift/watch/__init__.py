"""The program that Watch shows, and that a student starts again from.

listing.py      its text, in each language and with each search
steps.py        its steps, seen by running it
lessons.py      a building on which a search shows what it does
fresh_start.py  the same program with a few lines left to write, and the hint for each
"""
