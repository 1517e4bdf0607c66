"""What build.py does, one job a module. They need only the standard library, bench/ aside."""
