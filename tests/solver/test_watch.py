import linecache
from random import Random

from oracle import best_route, fewest_presses, replay
from strange_lift import Puzzle, search
from strange_lift.watch import watch

CODE_OF = {
    "start": "queue = deque([start])",
    "take": "floor = queue.popleft()",
    "found": "break",
    "outside": "continue",
    "seen": "continue",
    "stay": "continue",
    "add": "queue.append(to)",
    "end": "return came_from",
    "back": "floor = came_from[floor]",
    "route": "return route[::-1]",
}


def test_the_sample_step_by_step():
    steps = watch(Puzzle([3, 3, 1, 2, 5], 1, 5)).steps
    assert ", ".join(
        "{kind} {floor} {button} {to}".format(**x._asdict()).replace("  0", "") for x in steps
    ) == (
        "start 1, take 1, add 1 up 4, outside 1 down -2, take 4, outside 4 up 6, add 4 down 2, "
        "take 2, add 2 up 5, outside 2 down -1, take 5, found 5, "
        "back 5  2, back 2  4, back 4  1, route 5  1"
    )


def test_each_step_is_true_and_points_at_its_line():
    random, kinds = Random(1135), set()
    for _ in range(200):
        floors = random.randint(1, 25)
        k = [random.randint(0, 5) for _ in range(floors)]
        start, goal = random.randint(1, floors), random.randint(1, floors + 1)
        trace = watch(Puzzle(k, start, goal))
        assert (trace.route or None) == best_route(k, start, goal)
        assert trace.distance == [fewest_presses(k, start, x) for x in trace.order]
        for step in trace.steps:
            kind, floor, to = step.kind, step.floor, step.to
            kinds.add(kind)
            assert linecache.getline(search.__file__, step.line).strip() == CODE_OF[kind]
            if step.button:
                assert to == floor + k[floor - 1] * (1 if step.button == "up" else -1)
                assert (kind == "outside") == (not 1 <= to <= floors)
                assert (kind == "outside") != (to in trace.order[: step.reached])
    assert kinds == set(CODE_OF)


def test_the_queue_and_the_stack_hold_what_has_joined_and_not_left():
    random = Random(2)
    for is_depth_first in (False, True) * 50:
        k = random.choices(range(1, 6), k=20)
        trace, waiting = watch(Puzzle(k, 9, 20), is_depth_first), []
        for step in trace.steps:
            if step.kind == "take":
                assert step.floor == waiting.pop(-1 if is_depth_first else 0)
            waiting += {"start": [9], "add": [step.to]}.get(step.kind, [])
            assert step.waiting == waiting
        assert bool(trace.route) == (fewest_presses(k, 9, 20) > 0)
        replay(k, trace.route)
