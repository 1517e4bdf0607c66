"""`python3 build.py bench`: the built site against a baseline. docs/speed.md has the method."""
