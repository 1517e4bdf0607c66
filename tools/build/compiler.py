"""The files of the page's C and C++ compiler."""

import re
import tarfile
from pathlib import Path

from .steps import CACHE, WEB, step

_PACKAGE = WEB / "node_modules" / "@yowasp" / "clang" / "gen"
_RESOURCES = CACHE / "llvm-resources.tar"

# Headers for other processors and for C++03, shared libraries, and modules.
_UNUSED = re.compile(
    r"^share|/__cxx03|\.so$|^include/(sanitizer|\w*(intrin|altivec|hexagon|opencl|cuda|hip|hlsl))"
)


def compiler_files() -> dict[str, Path]:
    whole = _PACKAGE / _RESOURCES.name
    step("trim the compiler's headers", [whole, Path(__file__)], _RESOURCES, lambda: _trim(whole))
    return {file.name: file for file in (*sorted(_PACKAGE.glob("*.wasm")), _RESOURCES)}


def _trim(whole: Path) -> None:
    """Entries are copied as they are: tarfile would end folders' names with a / that Clang's
    loader does not expect."""
    contents = whole.read_bytes()
    with tarfile.open(whole) as archive:
        members = archive.getmembers()
    ends = [*(member.offset for member in members[1:]), len(contents)]
    kept = (x for x in zip(members, ends, strict=True) if not _UNUSED.search(x[0].name))
    _RESOURCES.write_bytes(b"".join(contents[x.offset : end] for x, end in kept) + bytes(1024))
