"""Answers by other methods than the solver's, and the shared examples of input."""

import json
from pathlib import Path

import pytest

INPUTS = [
    case
    for name in ("inputs.json", "typos-and-wrapping.json")
    for case in json.loads((Path(__file__).parent / name).read_bytes())["cases"]
]

PROGRAMS = Path(__file__).parent / "programs"


def _listed(folder):
    programs = json.loads((PROGRAMS / folder / "expected.json").read_bytes())["programs"]
    return {Path(folder, name).as_posix(): wanted for name, wanted in programs.items()}


EXPECTED = _listed("") | _listed("verdicts") | _listed("traps")
REPAIRS = _listed("repairs")


def listed(programs, *always):
    """As parameters. All but those that are `always` tested wait for the thorough run."""
    return [pytest.param(x, marks=() if x in always else pytest.mark.thorough) for x in programs]


def presses_to(k, goal):
    """Each floor's distance to the goal, by relaxing every press until nothing changes."""
    to_go = {goal: 0}
    changed = True
    while changed:
        changed = False
        for floor, jump in enumerate(k, 1):
            for to in (floor + jump, floor - jump):
                if 1 <= to <= len(k) and to in to_go and to_go[to] + 1 < to_go.get(floor, 10**9):
                    to_go[floor] = to_go[to] + 1
                    changed = True
    return to_go


def fewest_presses(k, start, goal):
    return presses_to(k, goal).get(start, -1)


def best_route(k, start, goal):
    """Walk downhill on those distances, pressing UP whenever it will do."""
    to_go = presses_to(k, goal)
    if start not in to_go:
        return None
    route = [start]
    while (floor := route[-1]) != goal:
        up = floor + k[floor - 1]
        route.append(up if to_go.get(up) == to_go[floor] - 1 else floor - k[floor - 1])
    return route


def replay(k, route):
    """Ride the route press by press."""
    for floor, to in zip(route, route[1:], strict=False):  # noqa: RUF007
        assert 1 <= to <= len(k)
        assert abs(to - floor) == k[floor - 1]


def case_text(k, start, goal):
    return f"{len(k)} {start} {goal}\n{' '.join(map(str, k))}\n"


def cases_of(text):
    """Of an input with two lines a case."""
    lines = text.splitlines()
    pairs = zip(lines[::2], lines[1::2], strict=False)
    return [([*map(int, row.split())], *map(int, head.split()[1:])) for head, row in pairs]


def assert_as_expected(name, report):
    """`report` is as `check --json` gives it. programs/expected.json says what its keys mean."""
    wanted = EXPECTED[name]
    codes = {finding["code"] for finding in report["findings"]}
    assert report["verdict"] in wanted["verdict"]
    assert report["format"] == wanted.get("format", report["format"])
    assert codes - {*wanted.get("may", [])} == {*wanted.get("findings", [])}
    if "line" in wanted:
        assert wanted["line"] in [one.get("line") for one in (report, *report["findings"])]
    if "floors" in wanted:
        assert int(report["input"].split()[0]) <= wanted["floors"]
