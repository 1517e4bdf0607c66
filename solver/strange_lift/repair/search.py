"""The whole search: mend what a finding calls for, try edits, and prove the first that passes."""

import time
from typing import NamedTuple

from ..check.report import Report
from ..diagnosis.evidence import Evidence
from ..diagnosis.rules import diagnose
from ..diagnosis.rules.output import quoted
from ..judge.builder import Builder
from ..limits import REPAIR_SECONDS
from ..messages import Message
from ..source.tree import Change, changed
from ..toolchain.requests import Checking
from . import diff
from .combining import MOST_EDITS, Combiner
from .direct_edits import guesses_for, mend_for
from .edit import changes_of
from .edits import all_edits
from .outline import Outline
from .pool import first_pool
from .proof import Proof, prove
from .ranking import likeliest_first
from .result import Repair
from .trial import Combination, Trial

MOST_LINES = 5
_EXPANSIONS_BEFORE_REBUILDING = 7


class Draft(NamedTuple):
    """The student's text, after some edits, and the reason for each."""

    text: str
    reasons: tuple[Message, ...] = ()

    def after(self, changes: list[Change], *reasons: Message) -> "Draft":
        return Draft(changed(self.text, changes), self.reasons + reasons)


class Search:
    """Drive `steps()` to its end for the repair. `fraction` is of the time that it may take."""

    stage = "repair"

    def __init__(self, builder: Builder, evidence: Evidence, report: Report) -> None:
        self.fraction = 0.0
        self._builder = builder
        self._evidence = evidence
        self._report = report
        self._original = evidence.task.source
        self._tolerated = _harmless_strays(evidence)

    def steps(self) -> Checking[Repair]:
        began = time.monotonic()
        searching = self._search(Draft(self._original), self._builder, self._evidence)
        try:
            ask = next(searching)
            while self.fraction < 1:
                reply = yield ask
                self.fraction = min(1, (time.monotonic() - began) / REPAIR_SECONDS)
                ask = searching.send(reply)
        except StopIteration as end:
            if draft := end.value:
                return self._repair(draft)
        return self.no_repair()

    def no_repair(self) -> Repair:
        return Repair("", [], [], [self._why_none()])

    def _search(self, draft: Draft, builder: Builder, evidence: Evidence) -> Checking[Draft | None]:
        if len(draft.reasons) >= MOST_EDITS:
            return None
        findings = diagnose(evidence)
        if mend := mend_for(evidence, findings):
            mended = draft.after(mend.changes, mend.reason)
            if found := (yield from self._go_on_from(mended, evidence)):
                return found
        if not evidence.built.is_runnable or not evidence.source.is_parsed():
            return None
        for guess in guesses_for(evidence.source):
            guessed = draft.after(guess.changes, guess.reason)
            if self._is_small(guessed) and (yield from self._prove(guessed, evidence)).holds:
                return guessed
        outline = Outline(evidence.source, evidence.form)
        edits = likeliest_first(evidence.source, all_edits(outline), findings)
        trial = Trial(builder, outline, edits, evidence.form, self._tolerated_in(draft))
        if not (yield from trial.prepare()):
            return None
        return (yield from self._try_edits(draft, evidence, trial))

    def _try_edits(self, draft: Draft, evidence: Evidence, trial: Trial) -> Checking[Draft | None]:
        def with_edits(combination: Combination) -> Draft:
            edits = [trial.edits[index] for index in combination]
            return draft.after(changes_of(evidence.source, edits), *(x.reason for x in edits))

        combiner = Combiner(trial, first_pool(evidence), MOST_EDITS - len(draft.reasons))
        yield from combiner.begin(evidence.test)
        while combiner.expansions < _EXPANSIONS_BEFORE_REBUILDING and combiner.next_lead():
            while combination := (yield from combiner.next_candidate()):
                candidate, failing = with_edits(combination), None
                if self._is_small(candidate):
                    proof = yield from self._prove(candidate, evidence)
                    if proof.holds:
                        return candidate
                    failing = yield from proof.smallest_failing()
                yield from combiner.refute(combination, failing)
            if combiner.is_best_in_the_way():
                break
        # Some edits can be seen, or made, only once another is in the text.
        if combiner.best:
            return (yield from self._go_on_from(with_edits(combiner.best.combination), evidence))
        return None

    def _go_on_from(self, draft: Draft, before: Evidence) -> Checking[Draft | None]:
        if not self._is_small(draft):
            return None
        proof = yield from self._prove(draft, before)
        if proof.holds:
            return draft
        evidence = yield from proof.evidence()
        return (yield from self._search(draft, proof.builder, evidence)) if evidence else None

    def _prove(self, draft: Draft, before: Evidence) -> Checking[Proof]:
        form = before.form if before.built.is_runnable else None
        task = before.task._replace(
            source=draft.text, language=before.source.language, is_guess=False
        )
        return (yield from prove(task, form, self._tolerated_in(draft)))

    def _tolerated_in(self, draft: Draft) -> set[int]:
        return diff.moved_lines(self._tolerated, diff.hunks(self._original, draft.text))

    def _is_small(self, draft: Draft) -> bool:
        return 0 < diff.size_in_lines(diff.hunks(self._original, draft.text)) <= MOST_LINES

    def _repair(self, draft: Draft) -> Repair:
        hunks = diff.hunks(self._original, draft.text)
        reasons: list[Message] = []
        for reason in draft.reasons:
            if reason not in reasons:
                reasons.append(reason)
        lines = diff.diff_lines(self._original, hunks)
        reasons.append(self._effect())
        return Repair(draft.text, diff.old_lines(hunks), lines, reasons, _hint(hunks))

    def _effect(self) -> Message:
        """What the repair changes on the failing input."""
        failure = self._report.failure
        if not failure:
            return Message("repair.effect.compiles", {})
        values = {"expected": quoted(failure.expected), "got": quoted(failure.got)}
        if failure.verdict == "wrong-answer" and values["got"] not in ("", values["expected"]):
            return Message("repair.effect.instead", {**values})
        return Message("repair.effect.answers", {**values})

    def _why_none(self) -> Message:
        codes = {finding.code for finding in self._report.findings}
        if not self._evidence.built.is_runnable:
            return Message("repair.none.compile", {})
        if not self._evidence.source.is_parsed():
            return Message("repair.none.unread", {})
        if "greedy" in codes:
            return Message("repair.none.greedy", {})
        if "depth-first" in codes or "repeats-work" in codes:
            return Message("repair.none.depth", {})
        return Message("repair.none", {})


def _hint(hunks: list[diff.Hunk]) -> Message:
    lines = diff.old_lines(hunks)
    code = "repair.look" if len(lines) == 1 else "repair.look.several"
    if len(hunks) == 1 and not hunks[0].old and hunks[0].first:
        code = "repair.look.after"
    return Message(code, {"lines": ", ".join(map(str, lines))})


def _harmless_strays(evidence: Evidence) -> set[int]:
    """Lines that look outside an array, but do not crash there. A repair may leave them."""
    if evidence.has_crashed():
        return set()
    return {stray.line for run in evidence.all_traced() for stray in run.trace.strays}
