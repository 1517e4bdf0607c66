"""The lift puzzle: how few presses of UP and DOWN get from one floor to another?

>>> shortest_route(Puzzle(k=[3, 3, 1, 2, 5], start=1, goal=5))
[1, 4, 2, 5]

These two names are the public interface. The modules are internal.
"""

from .puzzle import Puzzle
from .search import shortest_route

__all__ = ["Puzzle", "shortest_route"]
