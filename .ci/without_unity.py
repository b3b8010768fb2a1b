"""Compiles each source by itself, since in a unity build one may lean on what another includes. It makes no objects,
and leaves out the tests, which would double its time.

Usage: without_unity.py BUILD_FOLDER, after building there with Ninja.
"""

import re
import shlex
import sys
from pathlib import Path

from built_sources import ROOT, Entry, check_all, passes


def parts_compile(entry: Entry) -> bool:
    joined = Path(entry["file"])
    parts = re.findall(r'^#include "(.+)"', joined.read_text(), re.MULTILINE) if joined.parent.name == "Unity" else []
    words = shlex.split(entry["command"])
    command = [*words[:words.index("-o")], "-fsyntax-only"]
    # The first part has been compiled with nothing before it.
    failures = [part for part in parts[1:]
                if not Path(part).is_relative_to(ROOT / "tests") and not passes([*command, part], entry["directory"])]
    return not failures


sys.exit(check_all(Path(sys.argv[1]).resolve(), "without unity", "", parts_compile))
