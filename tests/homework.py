"""Homework, packed as teachers receive it."""

import csv
import io
import zipfile

from gallery import BFS, DEPTH_FIRST, bfs, program
from strange_lift.classroom.files import File, without_clutter
from strange_lift.classroom.names import joined, plain_trail
from strange_lift.classroom.unpack import unpack

RIGHT = program(BFS, "hdu")
RIGHT_WITH_COMMENTS = "# 我的作业\n" + RIGHT.replace(" = ", "=")
GOES_DEEP = program(DEPTH_FIRST, "hdu")
NEVER_MINUS_ONE = program(bfs("return dist[b]", "return max(dist[b], 0)"), "hdu")


class _InGbk(zipfile.ZipInfo):
    """As Chinese Windows writes a name: with no flag to say how."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("gbk"), self.flag_bits


def zipped(files, is_gbk=False):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, contents in files.items():
            info = _InGbk(name) if is_gbk else zipfile.ZipInfo(name)
            archive.writestr(info, contents, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def with_password(data):
    """Only the flag that says so."""
    flags = data.index(b"PK\1\2") + 8
    return data[:flags] + b"\1" + data[flags + 1 :]


def write(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def cells(sheet):
    assert sheet.startswith(b"\xef\xbb\xbf")  # or Excel garbles Chinese
    return [*csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline=""))]


# Six students, of whom two are accepted.
CLASS = {
    "作业/=小明/main.py": GOES_DEEP,
    "作业/=小明/main.exe": b"MZ\0",
    "作业/李四/lift/a.PY.txt": RIGHT_WITH_COMMENTS,
    "作业/王五/lift.exe": b"MZ\0",
    "作业/10.py": RIGHT,
    "作业/2.py": GOES_DEEP,
    "作业/3.py": "if x：\n",
    "作业/.DS_Store": b"\0",
}


def items_of(files):
    """As they are unpacked, from these paths and contents."""

    def file(path, contents):
        data = contents.encode() if isinstance(contents, str) else contents
        trail = plain_trail(path)
        return File(trail, joined(trail), len(data), lambda: io.BytesIO(data))

    return unpack(without_clutter([file(*item) for item in files.items()], start=0))
