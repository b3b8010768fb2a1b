"""Plays every game a little in a build for another system, and has this system's build verify the saves."""

import json
import shutil
import subprocess
from pathlib import Path

from desktop import wait_for

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
OPENINGS = {
    "lines": ([], ["m"]),
    "sokoban": (["уровни.sok"], ["Return", "Right"]),
    "jigsaw": (["фото.tif"], ["Return", "Right", "r"]),
    "sliding": (["sliding"], ["Left", "Up", "Right", "Down"]),
    "snake": (["snake"], ["space", "Up", "Left"]),
    "blocks": (["blocks", "--mode", "marathon"], ["Left", "space"]),
}


def play_six_games(desktop, command, folder, data, verifier):
    """`command` starts the program in `folder`, and it saves into `data`."""
    shutil.copy(SAMPLES / "pictures/tiled.tif", folder / "фото.tif")
    (folder / "уровни.sok").write_text("#######\n#@ $ .#\n#######\n")
    for game, (flags, keys) in OPENINGS.items():
        desktop.wait_until_empty()
        process = desktop.start(*command, *flags, cwd=folder)
        wait_for(desktop.shows_picture, "the first picture", 60)

        def press(game=game, keys=keys):
            desktop.xdotool("key", "--delay", 60, *keys)
            return [file for kind in ("saves", "finished") for file in data.glob(f"{kind}/{game}/*.json")]

        wait_for(press, f"a save of {game}", 60, 0.3)
        desktop.xdotool("key", "ctrl+q")
        assert process.wait(30) == 0, game
        save = next(data.glob(f"*/{game}/*.json"))
        subprocess.run([verifier, "verify", save], stdout=subprocess.DEVNULL, check=True)
        assert game != "jigsaw" or json.loads(save.read_text())["setup"]["options"]["picture"].startswith("own:")
