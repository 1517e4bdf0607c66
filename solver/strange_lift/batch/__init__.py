"""The one quicker search, for thousands of small cases. Tests hold it equal to search.py.

tidy_cases.py     takes the well-formed cases from the start of a text, hundreds at a time
small_numbers.py  converts their numerals to bytes
level_count.py    searches a whole level at a time
"""
