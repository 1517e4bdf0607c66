"""Usage: python compress.py FILE PACK. It runs in .venv, which has Zstandard."""

import sys
from pathlib import Path

from zstandard import ZstdCompressionParameters, ZstdCompressor

file, pack = map(Path, sys.argv[1:])
contents = file.read_bytes()
level = 19 if len(contents) < 12e6 else 12  # 19 would take minutes for the compiler, to save 7%
settings = ZstdCompressionParameters.from_level(
    level, window_log=27, enable_ldm=True, threads=2, write_content_size=True
)
pack.write_bytes(ZstdCompressor(compression_params=settings).compress(contents))
