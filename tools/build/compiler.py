"""The files of the page's C and C++ compiler."""

import re
import tarfile
from pathlib import Path

from .steps import CACHE, SOLVER, WEB, emptied, run, step

_PACKAGE = WEB / "node_modules" / "@yowasp" / "clang" / "gen"
_RESOURCES = CACHE / "llvm-resources.tar"
_PREBUILT = CACHE / "prebuilt"

# Headers for other processors and for C++03, shared libraries, and modules.
_UNUSED = re.compile(
    r"^share|/__cxx03|\.so$|^include/(sanitizer|\w*(intrin|altivec|hexagon|opencl|cuda|hip|hlsl))"
)


def compiler_files(defines: list[str]) -> dict[str, Path]:
    whole = _PACKAGE / _RESOURCES.name
    _compile_ahead(defines)
    inputs: list[Path | str] = [whole, _PREBUILT, Path(__file__)]
    step("gather the compiler's library", inputs, _RESOURCES, lambda: _gather(whole))
    return {file.name: file for file in (*sorted(_PACKAGE.glob("*.wasm")), _RESOURCES)}


def _compile_ahead(defines: list[str]) -> None:
    script = WEB / "build" / "compile-ahead.js"
    sources = [WEB / "src/languages/cpp", SOLVER / "strange_lift/runners"]
    step(
        "compile what programs are linked with",
        [WEB / "package-lock.json", script, *defines, *sources],
        _PREBUILT,
        lambda: run("node", script, emptied(_PREBUILT), *defines, cwd=WEB),
    )


def _gather(whole: Path) -> None:
    added = b"".join(_entry(file) for file in sorted(_PREBUILT.iterdir()))
    _RESOURCES.write_bytes(_trimmed(whole) + added + bytes(2 * tarfile.BLOCKSIZE))


def _entry(file: Path) -> bytes:
    header = tarfile.TarInfo(f"lib/{file.name}")
    header.size = file.stat().st_size
    return header.tobuf() + file.read_bytes() + bytes(-header.size % tarfile.BLOCKSIZE)


def _trimmed(whole: Path) -> bytes:
    """Entries are copied as they are: tarfile would end folders' names with a / that Clang's
    loader does not expect."""
    contents = whole.read_bytes()
    with tarfile.open(whole) as archive:
        members = archive.getmembers()
        ends = [*(member.offset for member in members[1:]), archive.offset]
    kept = (x for x in zip(members, ends, strict=True) if not _UNUSED.search(x[0].name))
    return b"".join(contents[x.offset : end] for x, end in kept)
