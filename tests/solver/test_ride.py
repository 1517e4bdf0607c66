"""From the Ks that a program looked at, to its ride and where that goes astray."""

import pytest

from strange_lift.diagnosis.ride import busiest_floor, detour, for_showing, missed_press, ride_of
from strange_lift.judge.endings import ended
from strange_lift.limits import MAX_LOOKS
from strange_lift.puzzle import Puzzle
from strange_lift.toolchain.requests import Facts

SAMPLE = Puzzle((3, 3, 1, 2, 5), 1, 5)
FORK = Puzzle((0, 1, 1, 2), 3, 1)  # 3, 2, 1; or the long way, 3, 4, 2, 1


def printing(text):
    return ended(Facts(text, 0))


@pytest.mark.parametrize("looks", [(1, 1, 4, 4, 2), (0, 3, 3, 1)], ids=["from 1", "from 0"])
def test_repeats_are_merged_and_each_floor_has_its_origin(looks):
    ride = ride_of(SAMPLE, looks)
    assert (ride.floors, ride.origins, ride.is_endless) == ([1, 4, 2], [0, 1, 4], False)


@pytest.mark.parametrize("looks", [(), (1, 2, 3, 4, 5), (4, 2), (1, 4, 9)])
def test_what_is_no_search_from_the_start_is_no_ride(looks):
    assert ride_of(SAMPLE, looks) is None


def test_the_long_way_is_blamed_only_if_its_length_is_the_answer():
    ride = ride_of(FORK, (3, 4, 2))
    assert detour(ride, printing("3\n"))[:3] == (2, 2, 1)
    assert detour(ride, printing("7\n")) is None


def test_a_ride_ends_at_the_goal_only_if_the_answer_shows_that_it_arrived():
    ride = ride_of(FORK, (3, 4, 2))
    shown = for_showing(ride, printing("3\n"))
    assert (shown.floors, shown.origins, shown.visits) == ([3, 4, 2, 1], [0, 3, 4, 2], [])
    assert for_showing(ride, printing("-1\n")).floors == [3, 4, 2]


def test_a_missed_press_is_the_first_of_the_shortest_route():
    ride = ride_of(SAMPLE, (1, 4))
    assert missed_press(ride, printing("-1")) == (4, 2)
    assert missed_press(ride, printing("1")) is None
    assert for_showing(ride, printing("-1")).missed == (4, 2)


def test_the_picture_and_the_sentence_count_the_whole_ride():
    ride = ride_of(Puzzle((1, 1, 0), 1, 3), (1, 2) * (MAX_LOOKS // 2))
    shown = for_showing(ride, ended(Facts("", 1, limit_exceeded="time")))
    assert (shown.is_endless, shown.visits) == (True, [1000, 1000, 0])
    assert busiest_floor(ride) == (1, 1000)
