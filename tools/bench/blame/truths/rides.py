"""Sentences about a program's ride in the failing building, which we trace for ourselves."""

import re
from itertools import groupby

from ...outside_judge.buildings import NO_ROUTE, Building, answer, distances, from_input
from ..copies import MOST_LOOKS, looks
from .claim import Claim, truth
from .work import explodes


def _ride(claim: Claim, building: Building) -> list[int]:
    return [floor for floor, _ in groupby(looks(claim.program, building))]


def _is_on_a_shortest_route(building: Building, floor: int, to: int) -> bool:
    before, after = answer(building._replace(goal=floor)), answer(building._replace(start=to))
    return NO_ROUTE not in (before, after) and before + 1 + after == answer(building)


@truth("never-tries.up", "never-tries.down")
def _never_tries(claim: Claim) -> bool:
    """A search need not look at B's K, so its answer tells whether it got there."""
    building, floor, to = claim.shown, claim.finding["floor"], claim.finding["to"]
    direction = 1 if claim.finding["variant"] == "up" else -1
    if to != floor + direction * building.k[floor - 1]:
        return False
    ride = _ride(claim, building)
    if floor not in ride or to in ride[ride.index(floor) :]:
        return False
    if to == building.goal and _counts_its_arrival(claim):
        return False
    return _is_on_a_shortest_route(building, floor, to)


def _counts_its_arrival(claim: Claim) -> bool:
    """It answers otherwise once the press leads nowhere."""
    building, floor = claim.shown, claim.finding["floor"]
    k = (*building.k[: floor - 1], building.floors, *building.k[floor:])
    got, without = claim.program.each([building, building._replace(k=k)])
    other_button = 2 * floor - building.goal
    has_other_way = other_button in building.presses_from(floor)
    return got.ended and got.text != without.text and not has_other_way


@truth("long-way")
def _long_way(claim: Claim) -> bool:
    """Its ride holds a route that long, and it does not get there as a breadth-first one would."""
    building, floor = claim.shown, claim.finding["floor"]
    fewest = distances(building.start, building.presses_from)
    ride = _ride(claim, building)
    if fewest.get(floor) != claim.finding["fewest"] or floor not in [*ride, building.goal]:
        return False
    way_there = [*ride[: ride.index(floor)], floor] if floor in ride else [*ride, floor]
    reached = {(building.start, 0)}
    for to in way_there[1:]:
        reached |= {(to, count + 1) for at, count in reached if to in building.presses_from(at)}
    if (floor, claim.finding["presses"]) not in reached:
        return False
    depths = [fewest.get(at, 0) for at in way_there]
    its_count = claim.program.trial(building._replace(goal=floor)).number
    if depths != sorted(depths) or its_count == claim.finding["presses"]:
        return True
    detour: int = claim.finding["presses"] - claim.finding["fewest"]
    return claim.program.trial(building).number == answer(building) + detour


@truth("circles", "circles.one")
def _circles(claim: Claim) -> bool:
    floors = {int(floor) for floor in re.findall(r"\d+", str(claim.finding["floors"]))}
    looked_at = looks(claim.program, claim.shown)
    return len(looked_at) == MOST_LOOKS and set(looked_at[MOST_LOOKS // 2 :]) == floors


@truth("repeats-work.ride")
def _repeats_a_floor(claim: Claim) -> bool:
    """The report does not hold the sentence's building: the failing one cut down, or diamonds."""
    shown, floors = from_input(claim.report["input"])[-1], claim.finding["floors"]
    k = shown.k[:floors]
    trips = [Building(k, min(shown.start, floors), goal) for goal in range(floors, 0, -1)]
    diamonds = ((4, 1, 2) * floors)[:floors]
    trips.append(Building(diamonds, 2, floors))
    trips.append(Building((0,) * 5 + diamonds[-6::-1], floors - 1, 1))
    rides = (_ride(claim, building) for building in trips)
    comes_so_often = any(x.count(claim.finding["floor"]) >= claim.finding["count"] for x in rides)
    return explodes(claim) and comes_so_often
