"""One zip's members. They are read into memory, so their names can lead nowhere."""

import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..limits import MAX_PATH_DEPTH
from ..messages import Message
from .files import File, without_clutter
from .names import garbled_trail, is_garbled, joined, plain_trail

_HAS_PASSWORD, _IS_UTF8 = 0x1, 0x800  # a member's flags
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError)


class Closed(Exception):
    """A zip that cannot be opened, and `why`."""

    def __init__(self, code: str, **values: int) -> None:
        self.why = Message(code, {**values})


@contextmanager
def members(file: File, stream: IO[bytes]) -> Iterator[list[File]]:
    """Without the clutter. Damage that is met in reading them raises `Closed` too."""
    try:
        with ZipFile(stream) as archive:
            yield without_clutter(_listed(file, archive), len(file.trail))
    except _DAMAGE:
        raise Closed("class.zip.damaged") from None
    except NotImplementedError:
        raise Closed("class.zip.unusual") from None


def _listed(file: File, archive: ZipFile) -> list[File]:
    infos = archive.infolist()
    if any(info.flag_bits & _HAS_PASSWORD for info in infos):
        raise Closed("class.zip.password")
    # Some names in GBK happen to be UTF-8 too, but one zip has one encoding.
    has_garbled_names = any(is_garbled(_raw_name(info)) for info in infos)
    listed = []
    for info in infos:
        raw = _raw_name(info)
        if raw and has_garbled_names:
            trail = garbled_trail(raw)
        else:
            trail = plain_trail(raw.decode() or info.filename)
        if len(trail) > MAX_PATH_DEPTH:
            raise Closed("class.deep-path", most=MAX_PATH_DEPTH)
        if trail:
            is_folder = info.filename.endswith(("/", "\\")) and not info.file_size
            opener = None if is_folder else partial(_open, archive, info)
            place = joined((file.place, *trail))
            member = File(file.trail + trail, place, info.file_size, opener)
            listed.append(member._replace(packed_size=info.compress_size))
    return listed


def _raw_name(info: ZipInfo) -> bytes:
    """Empty if the zip states the name in Unicode, by a flag or in a field of its own."""
    has_field = info.filename != info.orig_filename.replace(os.sep, "/")
    if info.flag_bits & _IS_UTF8 or has_field:
        return b""
    return info.orig_filename.encode("cp437")


def _open(archive: ZipFile, info: ZipInfo) -> IO[bytes]:
    """With the other methods, zipfile cannot limit how much it unpacks at once."""
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError
    return archive.open(info)
