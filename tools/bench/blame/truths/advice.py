"""Which sentences are vague, and which kinds of fault each piece of advice would mend."""

import re

from .claim import Claim

_WAITING = r"(?i)queue|pop|push|append|\b(head|tail|front|rear)\b|\+\+\s*\]|\[\s*\+\+"
# What a source must have, for advice to speak of it. Other advice fits any method.
_SPEAKS_OF = {
    "mark-on-joining": _WAITING,
    "take-off": _WAITING,
    "use-a-queue": r"stack|back\(\)|pop\((-1)?\)|--|appendleft|push_front",
    "unmarks": r"\]\s*=\s*(0|false|False)\b|remove|discard",
}


def advice_fits(claim: Claim) -> bool:
    pattern = _SPEAKS_OF.get(claim.finding.get("advice", ""), "")
    return re.search(pattern, claim.program.source) is not None


# These say how the answers are wrong, or that it crashes. They give no line, press or cause.
VAGUE = {
    "constant",
    "crash.memory-somewhere",
    "false-route",
    "misses-routes",
    "null-pointer.somewhere",
    "only-when",
    "too-few",
    "too-many",
    "too-slow",
}

# Many faults show in these ways. To say so is specific only where its hint leads to the fault.
SYMPTOMS = {
    "already-there": {"same-floor", "lost-start"},
    "never-moves": {"bad-fill", "wrong-comparison"},
    "one-press": {"indentation", "lost-mark", "lost-pop", "lost-push"},
    "zero-overwrites": {"same-floor"},
}

_PRINTS = {"prompt", "debug-print", "label", "blank-line"}
_FORGETS_FLOORS = {"lost-mark", "lost-seen-test"}
_REPEATS = {"late-mark", "weak-pruning", "every-route", *_FORGETS_FLOORS}
_LOST_MINUS_ONE = {"no-minus-one", "bad-fill", "no-return"}
_ONE_BUTTON = {"one-button", "wrong-sign", "wrong-name", "break-for-continue"}

# A sentence that fits the runs is still false if it sends the student after a fault that is not
# there. A sentence that is not listed gives no advice, or advice that any search must follow.
CURES = {
    "both-ways": {"both-ways"},
    "bounded-by-goal": {"wrong-name"},
    "counts-floors": {"counts-from-1"},
    "counts-visits": {"counts-visits"},
    "depth-first": {"stack-for-queue", "first-arrival", "wrong-comparison"},
    "down-only": _ONE_BUTTON,
    "else-if": {"else-if", "greedy"},
    "ends-at-top": {"wrong-name"},
    "exit-status": {"exit-status"},
    "extra-output": _PRINTS,
    "first-case-only": {"first-case-only"},
    "gives-up-early": {"break-for-continue"},
    "greedy": {"greedy"},
    "k-from-below": {"wrong-index"},
    "k-shifted": {"reads-from-0"},
    "leftover": {"lost-reset", "lost-fill", "lost-guard"},
    "long-route": {"small-array", "low-infinity"},
    "marked-late": {"late-mark"},
    "no-closing-zero": {"no-closing-zero"},
    "no-first-floor": {"bottom-bound"},
    "no-minus-one": _LOST_MINUS_ONE,
    "no-output": {"lost-print"},
    "no-route-answer": _LOST_MINUS_ONE,
    "no-top-floor": {"top-bound", "loop-bound"},
    "no-visited": _FORGETS_FLOORS,
    "repeats-work": _REPEATS,
    "starts-at-one": {"starts-from-1"},
    "stuck-on-first": {"loop-bound"},
    "stuck-on-top": {"one-k-too-few", "loop-bound"},
    "stuck-on-zero": _REPEATS,
    "swapped": {"swapped"},
    "too-tall": {"small-array"},
    "up-only": _ONE_BUTTON,
}
