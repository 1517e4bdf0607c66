"""Check a Python program in this process, which is quick. Its limit is in lines, not seconds."""

import io
import sys
from functools import lru_cache, partial

from strange_lift.check.steps import Check
from strange_lift.judge.endings import ended
from strange_lift.judge.task import Task
from strange_lift.repair.search import Search
from strange_lift.runners.script import syntax_error
from strange_lift.toolchain.requests import Built, Facts, Reply

_LINES = 400_000


class _TimeUp(BaseException):
    pass


@lru_cache(maxsize=8)
def _compiled(source):
    return compile(source, "main.py", "exec")


def facts_of(source, text, most_lines):
    lines, output, steps, line = io.StringIO(text), io.StringIO(), 0, 0

    def read(prompt=""):
        output.write(prompt)
        if not (given := lines.readline()):
            raise EOFError
        return given.rstrip("\n")

    def count(frame, event, _):
        nonlocal steps, line
        if frame.f_code.co_filename != "main.py":
            return None
        steps, line = steps + 1, frame.f_lineno if event == "line" else line
        if steps > most_lines:
            raise _TimeUp
        return count

    notes, outer = "", sys.gettrace()
    sys.settrace(count)
    try:
        names = {"__name__": "__main__", "input": read, "print": partial(print, file=output)}
        exec(_compiled(source), names)
    except _TimeUp:
        notes = "stopped time\n" if most_lines >= _LINES else "stopped steps\n"
    except SystemExit:
        pass
    except Exception as error:
        notes = f"raised {type(error).__name__}: {error}\nat {line}\n"
    finally:
        sys.settrace(outer)
    return Facts(output.getvalue(), steps / _LINES, notes=f"{notes}steps {steps}\n")


def run(source, text, share=1):
    return ended(facts_of(source, text, share * _LINES))


def drive(steps, width=1):
    """`width` requests are run at a time."""
    sources = {}

    def build(wanted):
        sources[wanted.name] = wanted.source
        compiler_output = syntax_error(wanted.source)
        return Built(not compiler_output, compiler_output)

    def run_request(request):
        numbers, _, other_source = request.setting.partition("\n")
        most_lines = int(numbers.split()[0]) or request.share * _LINES
        return facts_of(other_source or sources[request.build], request.input, most_lines)

    try:
        ask = next(steps)
        while True:
            builts = [build(wanted) for wanted in ask.builds]
            ask = steps.send(
                Reply(builts, [run_request(request) for request in ask.requests[:width]])
            )
    except StopIteration as end:
        return end.value


def check(source, width=1, **options):
    return drive(Check(Task(source, "python", **options)).steps(), width)


def repair(source, **options):
    checking = Check(Task(source, "python", **options))
    drive(checking.steps())
    return drive(Search(checking.builder, checking.evidence).steps(), width=50)
