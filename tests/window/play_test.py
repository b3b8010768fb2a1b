"""Plays the real window under Xvfb. Usage: play_test.py EXECUTABLE"""

import json
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from desktop import Desktop, Window, advised_clicks, run_script, wait_for

EXE = str(Path(sys.argv.pop(1)).resolve())
LOST_DEVICE = Path(EXE).parent / "tests/liblost_device.so"
NOTICE_COLOUR = bytes.fromhex("433e3e")  # as blue, green, red


def verified(save):
    done = subprocess.run([EXE, "verify", save], capture_output=True, text=True, check=False)
    return json.loads(done.stdout) if done.returncode == 0 else None


class RealWindow(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(1280, 900)
        cls.addClassCleanup(cls.desktop.__exit__)

    def setUp(self):
        self.data = Path(tempfile.mkdtemp(dir=self.desktop.home))

    def open(self, *flags, **options):
        window = Window(self.desktop, EXE, "--data-dir", str(self.data), *flags, **options)
        self.addCleanup(window.process.wait)
        self.addCleanup(window.process.kill)
        return window

    def saves(self, game="lines"):
        return sorted(self.data.glob(f"saves/{game}/*.json"))

    def shows_notice(self):
        return any(self.desktop.row(y).count(NOTICE_COLOUR) > 30 for y in range(60, 130, 10))

    def test_clicks_play_the_same_game_as_a_script(self):
        clicks = advised_clicks(EXE, 4, 6)
        window = self.open("--seed", "4")
        board = window.find_board()
        for cell in clicks:
            window.click_cell(board, *cell)
        window.key("m", "ctrl+z", "ctrl+z", "ctrl+y")
        wanted = run_script(EXE, "lines", "--seed", "4", commands=[f"click {x} {y}" for x, y in clicks])[-1]
        wait_for(lambda: self.saves() and json.loads(self.saves()[0].read_text())["undone"] and
                 verified(self.saves()[0])["board"] == wanted["board"], "the same board")
        self.assertFalse(self.shows_notice())
        self.assertEqual(self.desktop.xdotool("getwindowname", window.id).strip(), "Линии — Игротека")
        self.assertEqual(window.close(), 0)
        self.assertEqual(verified(self.saves()[0])["score"], wanted["score"])

    def test_a_kill_at_any_moment_leaves_good_saves(self):
        dice = random.Random(1)
        for games in range(1, 5):
            window = self.open()
            window.key("m")
            wait_for(lambda count=games: len(self.saves()) == count, "the first save")
            window.key("m", "m", "ctrl+z", "m")
            time.sleep(dice.random())
            window.process.kill()
            self.assertTrue(all(verified(save) for save in self.saves()))

    def test_a_damaged_save_falls_back_and_says_so(self):
        window = self.open()
        window.key("m")
        wait_for(self.saves, "the first save")
        window.key("m")
        wait_for(lambda: list(self.data.glob("saves/lines/*.bak")), "the second save")
        window.close()
        self.saves()[0].write_text("{")
        self.open()
        wait_for(self.shows_notice, "a notice")
        self.assertTrue(verified(self.saves()[0]))

    def test_a_full_disk_gives_a_notice_and_play_goes_on(self):
        window = self.open(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
        window.key("m")
        wait_for(self.shows_notice, "a notice")
        self.assertEqual(window.close(), 0)

    def test_no_sound_device_gives_a_notice(self):
        window = self.open(extra={"SDL_AUDIODRIVER": "none"})
        wait_for(self.shows_notice, "a notice")
        self.assertEqual(window.close(), 0)

    def test_size_and_fullscreen_are_remembered(self):
        window = self.open()
        self.desktop.xdotool("windowsize", window.id, 900, 640)
        settings = self.data / "settings.json"
        wait_for(settings.exists, "the size to be saved")
        window.key("F11")
        wait_for(lambda: json.loads(settings.read_text()).get("window.fullscreen"), "fullscreen to be saved")
        window.close()
        window = self.open()
        wait_for(lambda: window.size() == (1280, 900), "a full screen")
        window.key("alt+Return")
        wait_for(lambda: window.size() == (900, 640), "the old size")

    def test_a_maximised_window_is_so_again_after_fullscreen(self):
        settings = {"format": "igroteka-settings", "version": 1, "window.width": 700, "window.height": 500}
        (self.data / "settings.json").write_text(json.dumps(settings | {"window.maximised": True}))
        window = self.open()
        maximised = wait_for(lambda: window.size()[0] == 1280 and window.size(), "a maximised window")
        for size in (1280, 900), maximised:
            window.key("F11")
            wait_for(lambda size=size: window.size() == size, f"a size of {size}")
            time.sleep(0.5)
            self.assertEqual(window.size(), size)

    @unittest.skipUnless(LOST_DEVICE.exists(), "the stand-in is built with the tests")
    def test_the_picture_returns_after_a_time_when_no_texture_can_be_made(self):
        lost = self.data / "lost"
        window = self.open("--seed", "1", extra={"LD_PRELOAD": str(LOST_DEVICE), "IGROTEKA_LOST": str(lost)})
        colours = lambda: len(set(self.desktop.row(450)))
        lost.touch()
        window.key("F11")
        wait_for(lambda: window.size() == (1280, 900), "a full screen")
        time.sleep(1)
        without_textures = colours()
        lost.unlink()
        wait_for(lambda: colours() > without_textures, "the whole picture")
        self.assertEqual(window.close(), 0)

    def test_alsa_says_nothing_of_a_missing_card(self):
        window = self.open(extra={"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no such card"}, stderr=subprocess.PIPE)
        wait_for(self.shows_notice, "a notice")
        window.close()
        with window.process.stderr as said:
            self.assertNotIn(b"ALSA", said.read())

    def test_fullscreen_works_without_a_window_manager(self):
        with Desktop(1280, 900, managed=False) as bare:
            window = Window(bare, EXE, "--fullscreen", "--size", "700x500")
            for size in (1280, 900), (700, 500), (1280, 900):
                wait_for(lambda size=size: window.size() == size and bare.shows_picture(), f"a size of {size}")
                window.key("F11")

    def test_steering_works_on_a_russian_layout(self):
        self.desktop.start("setxkbmap", "ru").wait()
        self.addCleanup(lambda: self.desktop.start("setxkbmap", "us").wait())
        window = self.open("snake", "--mode", "calm")
        window.key("25")  # the key code of W, which here types a Cyrillic letter
        wait_for(lambda: self.saves("snake"), "a save")
        self.assertEqual(window.close(), 0)
        self.assertEqual(verified(self.saves("snake")[0])["heading"], "up")

    def test_the_computer_plays_blocks(self):
        window = self.open("blocks", "--mode", "sprint")
        window.key("F5", *["equal"] * 6)
        finished = wait_for(lambda: list(self.data.glob("finished/blocks/*.json")), "the sprint to end")
        self.assertTrue(verified(finished[0])["won"])

    def test_a_level_is_solved_by_keys_and_pasted_back(self):
        window = self.open("sokoban", "--option", "board=######|#@$ .#|######")
        window.key("d", "Right")
        wait_for(lambda: list(self.data.glob("solutions/*.json")), "the solution to be kept")
        window.key("ctrl+c", "ctrl+v")
        wait_for((self.data / "levels/mine.sok").exists, "the pasted level")
        self.assertIn("#@$ .#", (self.data / "levels/mine.sok").read_text())

    def test_a_photo_on_the_command_line_becomes_a_jigsaw(self):
        window = self.open(str(Path(__file__).parent.parent / "samples/pictures/plain.jpg"))

        def play():
            window.key("Return", "Right", "r")
            return self.saves("jigsaw")

        wait_for(play, "a save", pause=0.3)
        self.assertTrue(json.loads(self.saves("jigsaw")[0].read_text())["setup"]["options"]["picture"].startswith("own:"))

    def test_a_backup_on_the_command_line_is_restored(self):
        self.open(str(Path(__file__).parent.parent / "samples/v1.igroteka-backup"))
        wait_for(self.shows_notice, "a notice")
        self.assertEqual(len(self.saves("blocks")), 2)

    def test_a_merged_folder_heals_once_the_window_is_open(self):
        shutil.copytree(Path(__file__).parent.parent / "samples/v1/best", self.data / "best")
        (self.data / "records.json.writing").write_text("{")
        self.open()
        wait_for((self.data / "daily.json").exists, "the daily log")
        self.assertEqual(json.loads((self.data / "daily.json").read_text())["best"].popitem()[1]["value"], 35)
        self.assertEqual(list(self.data.rglob("*.writing")), [])

    def test_a_bad_file_from_the_desktop_gets_a_notice(self):
        (self.data / "cut.igroteka").write_text("{")
        window = self.open("--desktop", str(self.data / "cut.igroteka"))
        wait_for(self.shows_notice, "a notice")
        self.assertEqual(window.close(), 0)

    def test_no_display_is_a_clear_error(self):
        done = subprocess.run([EXE], env={"HOME": str(self.data)}, capture_output=True, text=True, timeout=20)
        self.assertEqual(done.returncode, 1)
        self.assertIn("no display", done.stderr)


unittest.main()
