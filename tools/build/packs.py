"""Packs: the site's large files, compressed here so that their size does not depend on the host."""

import hashlib
import shutil
from pathlib import Path

from . import install
from .steps import CACHE, run, step

_COMPRESS = Path(__file__).with_name("compress.py")


def publish(file: Path, public: Path) -> dict[str, str | int]:
    """Put a file's pack at an address that its contents decide, so that versions cannot mix."""
    # Not .zst, which a host may take for an encoding of its own.
    pack = CACHE / "packs" / f"{file.name}.pack"
    pack.parent.mkdir(exist_ok=True)
    python = install.python_tools("build")
    step(f"pack {file.name}", [file, _COMPRESS], pack, lambda: run(python, _COMPRESS, file, pack))
    digest = hashlib.sha256(pack.read_bytes()).hexdigest()
    url = f"runtime/{digest[:10]}/{pack.name}"
    (public / url).parent.mkdir(parents=True)
    shutil.copy(pack, public / url)
    return {"file": file.name, "url": url, "size": pack.stat().st_size, "hash": digest}
