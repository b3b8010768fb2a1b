"""Measures Jigsaw in the real window. Usage: jigsaw_benchmark.py EXECUTABLE [PIECES...]"""

from __future__ import annotations

import json
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Sequence

from desktop import Desktop, Window, read_frame_log, run_script, summary, wait_for

COUNTS = (100, 1000, 10000)
STARTS = 5
DRAG_STEPS = 400
MIDDLE = (960, 540)
TOOLS = {"c": "sort by colour", "x": "sort by shape", "ctrl+a": "select all", "1": "stow them", "ctrl+z": "undo", "h": "hint"}


def make_photo(file: Path) -> None:
    """Noisy all over, so it takes as long to decode as a phone's photo does."""
    subprocess.run(["convert", "-seed", "1", "-size", "1000x750", "plasma:fractal", "-resize", "4000x3000!", "-attenuate", "0.5",
                    "+noise", "Gaussian", "-quality", "90", "-sampling-factor", "2x2", str(file)], check=True)


def flags(photo: Path, pieces: int) -> list[str]:
    return ["jigsaw", "--seed", "1", "--option", f"picture={photo}", "--option", f"pieces={pieces}"]


def shows_pieces(desktop: Desktop) -> bool:
    return len({desktop.pixel(x, y) for y in (190, 222, 254) for x in range(600, 1300, 3)}) > 60


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def open_once(desktop: Desktop, exe: str, photo: Path, pieces: int, run: int) -> tuple[float, float]:
    """Seconds from launch until the pieces show, with the photo new to the library, and the peak of memory."""
    desktop.wait_until_empty()
    began = time.perf_counter()
    process = desktop.start(exe, *flags(photo, pieces), "--fullscreen", "--data-dir", str(desktop.home / f"{pieces}-{run}"),
                            extra={"SDL_AUDIODRIVER": "dummy"})
    wait_for(lambda: shows_pieces(desktop), "the pieces", pause=0.005)
    seconds = time.perf_counter() - began
    time.sleep(0.3)
    memory = peak_mib(process.pid)
    process.terminate()
    process.wait()
    return seconds, memory


def drag(desktop: Desktop, button: int) -> None:
    words: list[object] = ["mousemove", *MIDDLE, "mousedown", button]
    for step in range(DRAG_STEPS):
        words += ["mousemove", MIDDLE[0] + round(420 * math.sin(step / 15)), MIDDLE[1] + round(260 * math.sin(step / 23)), "sleep", 0.016]
    desktop.xdotool(*words, "mouseup", button)


def zoom(desktop: Desktop) -> None:
    """From the whole table to the closest view and back, a notch a frame, with rests in which the pieces are painted afresh."""
    words: list[object] = ["mousemove", 700, 400]
    for step in range(DRAG_STEPS):
        button = 4 if step // 24 % 2 == 0 else 5
        words += ["mousedown", button, "mouseup", button, "sleep", 0.2 if step % 7 == 6 else 0.016]
    desktop.xdotool(*words)


def half_done(exe: str, photo: Path, pieces: int, save: Path) -> None:
    """The upper half of the picture as one loose group, across the middle of the table."""
    start = [*flags(photo, pieces), "--option", "rotation=off"]
    state = run_script(exe, *start, commands=[])[0]
    (columns, rows), (width, height) = state["grid"], state["cell"]
    for index, piece in enumerate(state["pieces"][:rows // 2 * columns]):
        piece["at"] = [(2 * (index % columns) + 1 - columns) * width // 2, (2 * (index // columns) + 1 - rows // 2) * height // 2]
        piece["group"] = 0
    run_script(exe, *start, "--save", str(save), commands=["set " + json.dumps({"pieces": state["pieces"]})])


def play(desktop: Desktop, exe: str, hand: Callable[[Window], None]) -> tuple[list[list[float]], float]:
    """The frames of the half-done puzzle, and the peak of memory."""
    log = desktop.home / "frames"
    with tempfile.TemporaryDirectory() as data:
        shutil.copytree(desktop.home / "library", data, dirs_exist_ok=True)
        window = Window(desktop, exe, str(desktop.home / "half.json"), "--fullscreen", "--frame-log", str(log), "--data-dir", data)
        wait_for(lambda: shows_pieces(desktop), "the pieces")
        hand(window)
        memory = peak_mib(window.process.pid)
        window.close()
    return read_frame_log(log), memory


def frames(desktop: Desktop, exe: str, what: str, zooms: int, motion: Callable[[], None]) -> None:
    def hand(window: Window) -> None:
        window.key("f", *["equal"] * zooms)
        time.sleep(0.5)
        motion()

    log, memory = play(desktop, exe, hand)
    # The last frames, which all fall within the motion.
    print(f"  {what}: {summary([line[0] for line in log[-DRAG_STEPS * 3 // 4:]])}; {memory:.0f} MiB")


def tools(desktop: Desktop, exe: str) -> None:
    def hand(window: Window) -> None:
        for key in TOOLS:
            time.sleep(1)
            # A modifier is answered by a frame of its own.
            *modifiers, letter = key.split("+")
            for modifier in modifiers:
                desktop.xdotool("keydown", modifier, "sleep", 0.2)
            window.key(letter)
            for modifier in modifiers:
                desktop.xdotool("keyup", modifier)
        time.sleep(1)

    answers = iter([line[1] for line in play(desktop, exe, hand)[0] if len(line) > 1])
    times = {name: [next(answers) for _ in key.split("+")][-1] for key, name in TOOLS.items()}
    print("  from a key to its frame:", ", ".join(f"{name} {value:.0f} ms" for name, value in times.items()))


def measure(exe: str, counts: Sequence[int] = COUNTS) -> None:
    with Desktop(1920, 1080) as desktop:
        photo = desktop.home / "photo.jpg"
        make_photo(photo)
        print(f"the photo: {photo.stat().st_size / 1e6:.1f} MB")
        for pieces in counts:
            runs = [open_once(desktop, exe, photo, pieces, run) for run in range(STARTS)]
            print(f"{pieces} pieces: playable in {statistics.median(run[0] for run in runs):.2f} s, {max(run[1] for run in runs):.0f} MiB")
            if pieces < 1000:
                continue
            shutil.copytree(desktop.home / f"{pieces}-0" / "pictures", desktop.home / "library" / "pictures", dirs_exist_ok=True)
            half_done(exe, photo, pieces, desktop.home / "half.json")
            frames(desktop, exe, "dragging half of them as a group", 0, lambda: drag(desktop, 1))
            frames(desktop, exe, "panning with all in view", 0, lambda: drag(desktop, 2))
            frames(desktop, exe, "panning zoomed in", 3, lambda: drag(desktop, 2))
            frames(desktop, exe, "zooming", 0, lambda: zoom(desktop))
            tools(desktop, exe)


if __name__ == "__main__":
    measure(str(Path(sys.argv[1]).resolve()), [int(count) for count in sys.argv[2:]] or COUNTS)
