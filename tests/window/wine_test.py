"""Runs the Windows build under Wine, from a folder and as a user with Cyrillic names.

Usage: wine_test.py WINDOWS_BUILD_FOLDER LINUX_EXECUTABLE [unittest arguments]
"""

import os
import pty
import re
import select
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

from desktop import Desktop, wait_for
from six_games import play_six_games

BUILD = Path(sys.argv.pop(1)).resolve()
LINUX_EXE = str(Path(sys.argv.pop(1)).resolve())
TESTS = Path(__file__).resolve().parent.parent
USER = "Игрок"
SYSTEM_LIBRARIES = set("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm".split())


class UnderWine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(1280, 900)
        cls.addClassCleanup(cls.desktop.__exit__)
        prefix = cls.desktop.home / "wine"
        cls.desktop.environment |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "USER": USER,
                                    "WINEDLLOVERRIDES": "mscoree,mshtml=", "SDL_AUDIODRIVER": "dummy"}
        prefix.mkdir()
        cls.desktop.start("wineserver", "--foreground", "--persistent")
        cls.desktop.start("wineboot", "--init").wait()
        cls.addClassCleanup(lambda: cls.desktop.start("wineserver", "--kill").wait())
        cls.user = prefix / "drive_c/users" / USER
        cls.data = cls.user / "AppData/Roaming/Igroteka"
        cls.folder = prefix / "drive_c/Мои игры"
        with zipfile.ZipFile(next(BUILD.glob("Igroteka-*.zip"))) as package:
            package.extractall(cls.folder)
        cls.exe = cls.folder / "igroteka.exe"

    def wine(self, *words, **options):
        return subprocess.run(["wine", *words], env=self.desktop.environment, cwd=options.pop("cwd", self.folder),
                              capture_output=True, check=False, **options)

    def test_the_exe_is_small_and_whole(self):
        self.assertLess(self.exe.stat().st_size, 20_000_000)
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.exe], text=True)
        self.assertIn("(Windows GUI)", headers)
        self.assertLessEqual(set(re.findall(r"dll name: (\w+)", headers.lower())), SYSTEM_LIBRARIES)
        content = self.exe.read_bytes()
        self.assertTrue(b"PerMonitorV2" in content and "ProductVersion".encode("utf-16-le") in content)
        licences = (self.folder / "Licences.txt").read_text()
        for name in ("Inter", "libsdl2", "freetype", "libexif", "LGPL-2.1"):
            self.assertRegex(licences, f"======== .*{name}")

    def test_the_unit_tests_pass(self):
        done = self.wine(BUILD / "tests/igroteka_tests.exe", cwd=BUILD, text=True, errors="replace")
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_the_games_are_those_of_linux(self):
        subprocess.run([sys.executable, TESTS / "trials/same_everywhere.py", LINUX_EXE, f"wine '{self.exe}'"],
                       env=self.desktop.environment, check=True)

    def test_a_pipe_gets_utf8_and_the_exit_status(self):
        done = self.wine(self.exe, "verify", "нет такого.json")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr.decode(), r"igroteka: нет такого.json: cannot be read: [^\r]*\n$")

    def test_a_console_gets_the_output(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.desktop.start("wine", "cmd", "/c", "start /wait /b igroteka.exe verify нет.json", cwd=self.folder,
                           stdin=theirs, stdout=theirs, stderr=theirs)
        shown = bytearray()

        def read():
            while select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 4096))
            return "нет.json:".encode() in shown

        wait_for(read, "the message on the console", 60)

    def test_all_six_games_are_played_and_saved(self):
        play_six_games(self.desktop, ["wine", str(self.exe)], self.folder, self.data, LINUX_EXE)

    def test_the_installer_installs_and_leaves_the_saves_on_removal(self):
        installed = self.user / "AppData/Local/Programs/Igroteka"
        self.assertEqual(self.wine(next(BUILD.glob("Igroteka-*-setup.exe")), "/S").returncode, 0)
        self.assertEqual((installed / "igroteka.exe").read_bytes(), self.exe.read_bytes())
        self.assertTrue((installed / "Licences.txt").exists() and list(self.user.rglob("Igroteka.lnk")))
        self.assertIn(b"Igroteka.File", self.wine("reg", "query", r"HKCU\Software\Classes\.igroteka").stdout)
        self.data.mkdir(exist_ok=True)
        (self.data / "kept").touch()
        self.wine(installed / "uninstall.exe", "/S")
        wait_for(lambda: not installed.exists() and not list(self.user.rglob("Igroteka.lnk")), "the removal")
        self.assertTrue((self.data / "kept").exists())


unittest.main()
