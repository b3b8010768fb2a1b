"""Checks that several builds play the same games, and that a save moves between them.

Usage: same_everywhere.py COMMAND COMMAND…, such as build/igroteka "wine build-windows/igroteka.exe"
"""

from __future__ import annotations

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

RECORDED = sorted((Path(__file__).resolve().parent.parent / "samples" / "recorded").glob("*.igroteka"))
BUILDS = [shlex.split(command) for command in sys.argv[1:]]


def output_of(build: list[str], *words: object, script: list[str] | None = None) -> bytes:
    typed = "".join(line + "\n" for line in script or []).encode()
    return subprocess.run([*build, *map(str, words)], input=typed, stdout=subprocess.PIPE, check=True).stdout


def check_same(outputs: list[bytes], what: str) -> None:
    assert outputs[0] and len(set(outputs)) == 1, f"the builds disagree on {what}"


def check_relay(file: Path, folder: Path) -> None:
    """Each build plays on from the save of the one before, and so ends as one build does alone."""
    save = json.loads(file.read_text())
    script = ["undo", "undo", "redo", *(command for _, command in save["log"]["commands"][:10])]
    ends = []
    for builds in (BUILDS, [BUILDS[0]] * len(BUILDS)):
        passed = folder / "партия.json"
        passed.write_bytes(file.read_bytes())
        for build in builds:
            output_of(build, "run", save["game"], "--load", passed, "--save", passed, script=script)
        ends.append(passed.read_bytes())
    check_same(ends, f"the continuation of {file.name}")


with tempfile.TemporaryDirectory() as work:
    for recorded in RECORDED:
        check_same([output_of(build, "verify", recorded) for build in BUILDS], recorded.name)
        check_relay(recorded, Path(work))
# What players compare without a save: deals by the seed, generated levels and quick hints.
for game in ("lines", "sokoban", "jigsaw", "sliding", "snake", "blocks"):
    options = {"sokoban": ["--option", "grade=2"], "sliding": ["--option", "size=3x3"]}.get(game, [])
    check_same([output_of(build, "run", game, "--seed", 7, *options, script=["hint", "new"]) for build in BUILDS], game)
print(f"{len(BUILDS)} builds agree on {len(RECORDED)} recorded games, their continuations, and six new games")
