"""Kills the real window at random moments while keys are pressed in it, and checks the saves at each restart.

Usage: window_kills.py IGROTEKA IGROTEKA_TRIALS [KILLS]
"""

from __future__ import annotations

import json
import random
import sys
import time
from pathlib import Path

from ledger import GameLedger, saves_in

sys.path.append(str(Path(__file__).resolve().parent.parent / "window"))
from desktop import Desktop, Window  # noqa: E402

EXE, TRIALS = (str(Path(name).resolve()) for name in sys.argv[1:3])
KILLS = int(sys.argv[3]) if len(sys.argv) > 3 else 1000
GAMES = ("lines", "sokoban", "jigsaw", "sliding", "snake", "blocks")
KEYS = ("Left", "Right", "Up", "Down", "space", "Return")

dice = random.Random(1)
with_progress = 0
with Desktop(640, 480) as desktop:
    for kill in range(KILLS):
        if kill % 60 == 0:
            ledger = GameLedger(TRIALS, desktop.home / str(kill))
            ledger.folder.mkdir()
            settings = {"format": "igroteka-settings", "version": 1, "resume_at_once": kill % 120 == 0}
            (ledger.folder / "settings.json").write_text(json.dumps(settings))
        window = Window(desktop, EXE, GAMES[kill % len(GAMES)], "--data-dir", str(ledger.folder), "--size", "480x400")
        typist = desktop.start("xdotool", "key", "--delay", "15", *dice.choices(KEYS, k=100))
        time.sleep(dice.uniform(0, 0.5))
        assert window.process.poll() is None, "the game ended by itself"
        for process in (window.process, typist):
            process.kill()
            process.wait()
        desktop.xdotool("keyup", *KEYS)
        # Whatever was on disk after the kill before must still be there, or its continuation.
        ledger.check()
        saves = saves_in(ledger.folder)
        with_progress += any(save not in ledger.games for save in saves)
        ledger.games = saves
assert with_progress > 0, "no key reached the game"
print(f"{KILLS} kills of the window, {with_progress} of them after a new save; nothing lost")
