"""Kills the game, fails its system calls, fills its disk and runs two copies, and checks that nothing saved is lost.

Usage: storage.py IGROTEKA_TRIALS [KILLS [ACTIVITY...]], of play, collect and move. It needs Linux and strace.
"""

from __future__ import annotations

import copy
import itertools
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Iterator

from ledger import BackupLedger, GameLedger, Ledger, LibraryLedger

TRIALS = str(Path(sys.argv[1]).resolve())
KILLS = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
COULD_NOT_SAVE = 3
# Each with its forms on other processors. strace passes over those that it does not know.
DISK_CALLS = ("write", "fsync", "close", "openat", "read", "?newfstatat,?statx", "flock",
              "?rename,?renameat,?renameat2", "?link,?linkat", "?unlink,?unlinkat", "?mkdir,?mkdirat")


def play(ledger: Ledger, seed: int, rounds: int, *wrapper: object) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([*map(str, wrapper), *ledger.command(seed, rounds)], capture_output=True, text=True,
                          check=False)
    ledger.hear(done.stdout)
    return done


def kill_at_random(kind: type[Ledger], work: Path) -> str:
    dice = random.Random(1)
    caught_writing = 0
    for kill in range(KILLS):
        # A new folder now and then, so that first writes are caught too.
        if kill % 25 == 0:
            ledger = kind(TRIALS, work / str(kill))
        began = time.time_ns()
        with tempfile.TemporaryFile("w+") as output:
            with subprocess.Popen(ledger.command(kill, 1_000_000), stdout=output) as player:
                # Most kills wait for the first save, so that they do not all fall in the start on a slow machine.
                while kill % 10 != 0 and output.tell() == 0 and player.poll() is None:
                    time.sleep(0.001)
                time.sleep(dice.uniform(0, 0.03))
                player.kill()
            assert player.returncode == -9, "the game ended by itself"
            output.seek(0)
            ledger.hear(output.read())
        caught_writing += any(file.stat().st_mtime_ns >= began for file in ledger.folder.rglob("*.writing"))
        ledger.check()
    return f"{KILLS} kills, {caught_writing} of them with a file half written"


def copies_of_a_played_folder(kind: type[Ledger], work: Path) -> Iterator[Ledger]:
    played = kind(TRIALS, work / "played")
    play(played, 1, kind.rounds_before)
    assert played.has_much_to_lose(), "the player saved too little to lose"
    while True:
        ledger = copy.deepcopy(played)
        ledger.folder = work / "copy"
        shutil.rmtree(ledger.folder, ignore_errors=True)
        shutil.copytree(played.folder, ledger.folder)
        yield ledger


def with_fault(ledger: Ledger, calls: str, fault: str) -> tuple[int, bool]:
    """Plays while strace tampers with the saving thread's calls. Returns the exit status, and whether it did."""
    log = ledger.folder.with_name("strace.log")
    with subprocess.Popen([*ledger.command(4, ledger.traced_rounds), "--wait"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as player:
        assert player.stdout
        player.stdout.readline()
        threads = [task.name for task in Path(f"/proc/{player.pid}/task").iterdir() if task.name != str(player.pid)]
        with subprocess.Popen(["strace", "-o", log, "-p", ",".join(threads), "-e", f"trace={calls}", "-e",
                               f"inject={calls}:{fault}"], stderr=subprocess.PIPE, text=True) as strace:
            assert strace.stderr and "attached" in (said := strace.stderr.readline()), said
            ledger.hear(player.communicate("\n")[0])
    return player.returncode, bool(re.search("INJECTED|SIGKILL", log.read_text()))


def at_each_call(kind: type[Ledger], work: Path, fault: str, allowed: set[int]) -> str:
    folders = copies_of_a_played_folder(kind, work)
    tried: Counter[str] = Counter()
    for calls in DISK_CALLS:
        for number in itertools.count(1):
            ledger = next(folders)
            status, happened = with_fault(ledger, calls, fault.format(number))
            if not happened:
                break
            assert status in allowed, f"exit status {status} after {fault.format(number)} in {calls}"
            ledger.check()
            tried[calls.split(",")[0].strip("?")] += 1
    assert tried["write"] and tried["fsync"] and tried["rename"], "no fault reached the game"
    return ", ".join(f"{count} {name}" for name, count in tried.items())


def fail_each_call(kind: type[Ledger], work: Path) -> str:
    # The game must also have saved everything by its end, which status 0 says.
    return at_each_call(kind, work, "error=EIO:when={}", {0})


def kill_at_each_call(kind: type[Ledger], work: Path) -> str:
    return at_each_call(kind, work, "signal=KILL:when={}", {-9})


def fill_the_disk(kind: type[Ledger], work: Path) -> str:
    """On a real file system that is too small, mounted where only the game sees it."""
    script = 'mount -t tmpfs -o size=$1k none "$2" && cp -r "$3/." "$2" && { "${@:4}"; echo $? >&2; cp -r "$2" "$2.left"; }'
    if subprocess.run(["unshare", "--map-root-user", "--mount", "true"], check=False).returncode != 0:
        return "NOT RUN, as this system allows no private mounts"
    folders = copies_of_a_played_folder(kind, work)
    sizes = range(0, 200, 8)
    for spare in sizes:
        ledger = next(folders)
        used = sum(4 * -(-file.stat().st_size // 4096) for file in ledger.folder.rglob("*") if file.is_file())
        source, ledger.folder = ledger.folder, work / f"disk{spare}"
        ledger.folder.mkdir()
        done = play(ledger, 2, 80, "unshare", "--map-root-user", "--mount", "bash", "-c", script, "-", used + spare,
                    ledger.folder, source)
        assert done.stderr.strip() == str(COULD_NOT_SAVE), f"the disk did not fill: {done.stderr}"
        ledger.folder = ledger.folder.with_suffix(".left")
        ledger.check()
    return f"{len(sizes)} sizes of disk"


def make_it_read_only(kind: type[Ledger], work: Path) -> str:
    script = 'mount --bind -o ro "$1" "$1" && "${@:2}"'
    if subprocess.run(["unshare", "--map-root-user", "--mount", "true"], check=False).returncode != 0:
        return "NOT RUN, as this system allows no private mounts"
    ledger = next(copies_of_a_played_folder(kind, work))
    done = play(ledger, 2, 5, "unshare", "--map-root-user", "--mount", "bash", "-c", script, "-", ledger.folder)
    assert done.returncode == COULD_NOT_SAVE, f"exit status {done.returncode}: {done.stderr}"
    ledger.check()
    assert play(ledger, 3, 5).returncode == 0
    ledger.check()
    return "said so, and saved again afterwards"


def run_two_copies(kind: type[Ledger], work: Path) -> str:
    ledger = kind(TRIALS, work / "shared")
    pairs = max(3, KILLS // 50)
    rounds = 0
    for pair in range(pairs):
        outputs = [work / name for name in "ab"]
        with outputs[0].open("w") as first, outputs[1].open("w") as second:
            players = [subprocess.Popen(ledger.command(2 * pair + index, 30), stdout=output)
                       for index, output in enumerate((first, second))]
            assert [player.wait() for player in players] == [0, 0]
        rounds += sum(ledger.hear(output.read_text()) for output in outputs)
        ledger.check()
    return f"{pairs} pairs, saving {rounds} times"


for kept in (GameLedger, LibraryLedger, BackupLedger):
    if sys.argv[3:] and kept.activity not in sys.argv[3:]:
        continue
    for trial in (kill_at_random, fail_each_call, kill_at_each_call, fill_the_disk, make_it_read_only, run_two_copies):
        with tempfile.TemporaryDirectory() as folder:
            print(f"{kept.activity}, {trial.__name__.replace('_', ' ')}: {trial(kept, Path(folder))}", flush=True)
