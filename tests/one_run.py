"""Build a source and run it, with real processes, and give the raw facts."""

from strange_lift.judge.program import UNSET
from strange_lift.toolchain.requests import Ask, Build, RunRequest


def runs_of(machine, source, language="python", inputs=("",), setting=UNSET):
    """What the compiler gave, and the facts of each run, made one after the other."""

    def steps():
        reply = yield Ask([Build("main", source, language, True)], [])
        built, facts = reply.builts[0], []
        for text in inputs if built.is_runnable else ():
            reply = yield Ask([], [RunRequest("main", text, 1, setting.text(), "")])
            facts += reply.facts
        return built, facts

    with machine.workspace() as workspace:
        return workspace.drive(steps(), lambda: None)


def facts_of(machine, source, language="python", **options):
    built, facts = runs_of(machine, source, language, **options)
    assert built.is_runnable, built.compiler_output
    return facts[0]
