"""What build.py does: build/ makes the site, server.py serves it, and bench/ times it."""
