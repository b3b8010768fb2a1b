"""Runs clang-tidy on every source file.

Usage: tidy.py BUILD_FOLDER, after building there with Ninja.
"""

import sys
from pathlib import Path

from built_sources import ROOT, Entry, check_all, output_of, passes


def is_tidy(entry: Entry) -> bool:
    return passes(["clang-tidy", "--quiet", "-p", str(BUILD), entry["file"]], entry["directory"])


BUILD = Path(sys.argv[1]).resolve()
sys.exit(check_all(BUILD, "clang-tidy", output_of("clang-tidy", "--version") + (ROOT / ".clang-tidy").read_text(), is_tidy))
