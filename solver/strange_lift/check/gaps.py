"""Cut a long text to be shown, and mark the gap."""

from string import digits

LONGEST = 2_000  # characters
SCREENFUL = 20  # lines
_GAP = "\n…\n"


def start_of(text: str, most_lines: int = LONGEST) -> str:
    start = "".join(text.splitlines(keepends=True)[:most_lines])[:LONGEST]
    return text if start == text else start + _GAP


def ends_of(text: str) -> str:
    """Its start and its end. No number is cut in two."""
    lines = text.splitlines(keepends=True)
    if len(text) <= LONGEST and len(lines) <= SCREENFUL:
        return text
    start = "".join(lines[: SCREENFUL // 2])
    end = "".join(lines[-SCREENFUL // 2 :])
    half = LONGEST // 2
    if len(start) > half:
        start = start[:half].rstrip(f"-{digits}") or start[:half]
    if len(end) > half:
        end = end[-half:].lstrip(digits) or end[-half:]
    return start.rstrip() + _GAP + end
