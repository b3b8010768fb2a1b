"""Runs a check on every source file of a build, but skips one whose every input is as it was in a clean run."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parent.parent
CLEAN = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "igroteka-tidy"

Entry = dict[str, str]


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def passes(command: list[str], folder: str) -> bool:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


@functools.cache
def digest_of(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes().replace(bytes(ROOT), b"")).digest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source file, from Ninja's log. The source itself is listed first."""
    blocks = (block.splitlines()[1:] for block in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"))
    return {(build / lines[0].strip()).resolve(): [build / line.strip() for line in lines] for lines in blocks if lines}


def check_all(build: Path, name: str, setup: str, check: Callable[[Entry], bool]) -> int:
    """`setup` is whatever else the outcome depends on. Returns an exit status."""
    CLEAN.mkdir(parents=True, exist_ok=True)
    inputs = inputs_by_source(build)

    def is_clean(entry: Entry) -> bool:
        key = hashlib.sha256((name + setup + entry["command"].replace(str(ROOT), "")).encode())
        for file in inputs[Path(entry["file"]).resolve()]:
            key.update(digest_of(file))
        stamp = CLEAN / key.hexdigest()
        if not stamp.exists() and check(entry):
            stamp.touch()
        return stamp.exists()

    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if Path(entry["file"]).resolve().parent != build / "assets"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, entries))
    print(f"{name}: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1
