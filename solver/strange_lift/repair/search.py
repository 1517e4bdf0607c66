"""The whole search. Each round edits the text, proves it, and if it still fails checks it afresh.

A round makes the direct edits that the evidence calls for. If there are none, it tries others."""

from typing import NamedTuple

from ..diagnosis.evidence import Evidence
from ..diagnosis.finding import Finding
from ..diagnosis.rules import diagnose
from ..diagnosis.rules.output import quoted
from ..judge.builder import Builder
from ..judge.verdicts import expected_text, verdict
from ..messages import Message
from ..source.method import method
from ..source.tree import Change, changed
from ..toolchain.requests import Checking
from . import diff
from .budget import BUILD, FRESH_CHECK, Budget
from .combining import Combiner
from .direct import direct_edits
from .edits import likeliest_edits
from .layout import changes_of
from .outline import Outline, distinct
from .pool import first_pool
from .proof import Proof, prove
from .result import Repair
from .trial import Combination, Trial

MOST_LINES = 5
_FEW_EDITS = 120  # a build of so many costs little more than one of the program
_MANY_EDITS = 600
_MOST_OF_THE_FEW = 2  # together: more may be a clumsy way round one of the many
_MOST_OF_THE_MANY = 4


class Draft(NamedTuple):
    """The student's text after some edits, the reason for each, and the findings that they cure."""

    text: str
    reasons: tuple[Message, ...] = ()
    cures: tuple[str, ...] = ()


class Search:
    """Drive `steps()` to its end for the repair. `fraction` is of the work that it may do."""

    stage = "repair"

    def __init__(self, builder: Builder, evidence: Evidence) -> None:
        self._builder = builder
        self._evidence = evidence
        self._original = evidence.task.source
        self._budget = Budget()
        self._last_proof: Proof | None = None

    @property
    def fraction(self) -> float:
        return self._budget.fraction()

    def steps(self) -> Checking[Repair]:
        draft, builder, evidence = Draft(self._original), self._builder, self._evidence
        while True:
            findings = diagnose(evidence)
            edited = self._with_direct_edits(draft, evidence, findings)
            if edited == draft and evidence.built.is_runnable and evidence.source.is_parsed():
                edited = yield from self._with_tried_edits(draft, builder, evidence, findings)
            if edited == draft:
                break
            proof = yield from self._prove(edited, evidence)
            if proof.holds:
                return self._repair(edited)
            if proof.judge:
                self._budget.spend(FRESH_CHECK)
            if self._budget.is_spent():
                break
            draft, builder, evidence = edited, proof.builder, (yield from proof.evidence())
        return Repair("", [], [], [_why_none(self._evidence)])

    def _with_direct_edits(
        self, draft: Draft, evidence: Evidence, findings: list[Finding]
    ) -> Draft:
        """All at once, so that one build serves them."""
        edited = draft
        made: list[Change] = []
        for rule, changes in direct_edits(evidence, findings):
            text = changed(draft.text, made + changes)
            if not _overlap(made, changes) and self._is_small(text):
                made += changes
                edited = Draft(text, (*edited.reasons, rule.reason), edited.cures + rule.cures)
        return edited

    def _with_tried_edits(
        self, draft: Draft, builder: Builder, evidence: Evidence, findings: list[Finding]
    ) -> Checking[Draft]:
        """With those that mend it; or else with those that half mend it, if any do."""
        outline = Outline(evidence.source, evidence.form)
        edits = likeliest_edits(outline, findings)

        def after(combination: Combination) -> Draft:
            chosen = [edits[index] for index in combination]
            text = changed(draft.text, changes_of(outline.source, chosen))
            if not self._is_small(text):
                text = changed(draft.text, changes_of(outline.source, chosen, is_tight=True))
            reasons = tuple(edit.reason for edit in chosen)
            cures = tuple(code for edit in chosen for code in edit.cures)
            return Draft(text, draft.reasons + reasons, draft.cures + cures)

        trial = Trial(builder, outline, edits, self._tolerated_in(draft), self._budget)
        combiner = Combiner(
            trial,
            first_pool(outline, evidence),
            self._budget,
            fits=lambda combination: self._is_small(after(combination).text),
            prove=lambda combination: self._prove(after(combination), evidence),
        )
        if not (yield from trial.prepare(_FEW_EDITS)):
            return draft
        found = yield from combiner.find(_MOST_OF_THE_FEW)
        if not found and not self._budget.is_spent() and (yield from trial.prepare(_MANY_EDITS)):
            found = yield from combiner.find(_MOST_OF_THE_MANY)
        return after(found or combiner.half_mended())

    def _prove(self, draft: Draft, before: Evidence) -> Checking[Proof]:
        if self._last_proof and self._last_proof.builder.task.source == draft.text:
            return self._last_proof
        self._budget.spend(BUILD)
        language = before.source.language
        task = before.task._replace(source=draft.text, language=language, is_guess=False)
        form = before.form if before.built.is_runnable else None
        self._last_proof = yield from prove(task, form, self._tolerated_in(draft))
        return self._last_proof

    def _tolerated_in(self, draft: Draft) -> set[int]:
        """Lines that looked outside an array, but did not crash there. A repair may leave them."""
        if self._evidence.has_crashed():
            return set()
        lines = {stray.line for run in self._evidence.all_traced() for stray in run.trace.strays}
        return diff.moved_lines(lines, diff.hunks(self._original, draft.text))

    def _is_small(self, text: str) -> bool:
        return 0 < diff.size_in_lines(diff.hunks(self._original, text)) <= MOST_LINES

    def _repair(self, draft: Draft) -> Repair:
        hunks = diff.hunks(self._original, draft.text)
        reasons = [one for at, one in enumerate(draft.reasons) if one not in draft.reasons[:at]]
        return Repair(
            draft.text,
            diff.old_lines(hunks),
            diff.diff_lines(self._original, hunks),
            [*reasons, _effect(self._evidence)],
            _hint(hunks),
            tuple(distinct(draft.cures)),
        )


def _overlap(changes: list[Change], others: list[Change]) -> bool:
    return any(x.start < y.end and y.start < x.end for x in changes for y in others)


def _hint(hunks: list[diff.Hunk]) -> Message:
    lines = diff.old_lines(hunks)
    code = "repair.look" if len(lines) == 1 else "repair.look.several"
    if len(hunks) == 1 and not hunks[0].old and hunks[0].first:
        code = "repair.look.after"
    return Message(code, {"lines": ", ".join(map(str, lines))})


def _effect(evidence: Evidence) -> Message:
    """What the repair changes on the failing input."""
    test, run = evidence.test, evidence.run
    if not evidence.built.is_runnable:
        return Message("repair.effect.compiles", {})
    if evidence.task.own_tests:
        return Message("repair.effect.own", {})
    expected, got = quoted(expected_text(test)), quoted(run.output)
    if verdict(test, run) == "wrong-answer" and got not in ("", expected):
        return Message("repair.effect.instead", {"expected": expected, "got": got})
    return Message("repair.effect.answers", {"expected": expected})


def _why_none(evidence: Evidence) -> Message:
    if not evidence.built.is_runnable:
        return Message("repair.none.compile", {})
    if not evidence.source.is_parsed():
        return Message("repair.none.unread", {})
    is_greedy = any(finding.code == "greedy" for finding in diagnose(evidence))
    if is_greedy or method(evidence.source) == "walk":
        return Message("repair.none.greedy", {})
    return Message("repair.none", {})
