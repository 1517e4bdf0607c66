import pytest

from strange_lift.cli.checking import check_source
from strange_lift.judge.task import Task
from strange_lift.runners.machine import machine

_SECONDS = 1


@pytest.fixture(scope="session")
def check_built():
    """Checks a source with this machine's compiler, as the command does, but in this process."""
    with machine(_SECONDS) as this_machine:

        def check(language, source, wants_repair=False, **options):
            return check_source(this_machine, Task(source, language, **options), wants_repair)

        yield check
