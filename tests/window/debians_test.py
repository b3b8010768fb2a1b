"""Installs the package, and unpacks the archive, in bare Debians, and plays both. It needs root.

Usage: debians_test.py PACKAGE.deb ARCHIVE.tar.xz VERIFYING_EXECUTABLE [unittest arguments]
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

from desktop import Desktop
from six_games import SAMPLES, play_six_games

PACKAGE, ARCHIVE, VERIFIER = (Path(sys.argv.pop(1)).resolve() for _ in range(3))


class BareDebian:
    release = ""

    @classmethod
    def setUpClass(cls):
        cls.root = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.root)
        # A desktop has X11's libraries; nothing else is added.
        subprocess.run(["debootstrap", "--variant=minbase", "--include=libx11-6,libxext6", cls.release, cls.root],
                       stdout=subprocess.DEVNULL, check=True)
        cls.desktop = Desktop(1280, 900)
        cls.addClassCleanup(cls.desktop.__exit__)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.root / "home", prefix="игрок "))
        home = f"/home/{self.home.name}"
        self.inside = ["unshare", "--mount-proc", f"--root={self.root}", f"--wd={home}", "env", f"HOME={home}"]

    def run_inside(self, *command):
        return subprocess.run([*self.inside, *command], capture_output=True, text=True, check=True).stdout

    def play(self, program):
        play_six_games(self.desktop, [*self.inside, program], self.home, self.home / ".local/share/igroteka", VERIFIER)

    def test_the_package_installs_and_plays(self):
        shutil.copy(PACKAGE, self.home)
        self.run_inside("dpkg", "--install", PACKAGE.name)
        self.play("/usr/bin/igroteka")
        self.run_inside("dpkg", "--remove", "igroteka")

    def test_the_archive_plays_reads_pictures_and_enters_the_menu(self):
        with tarfile.open(ARCHIVE) as archive:
            archive.extractall(self.home)
        program = "./" + str(next(self.home.glob("igroteka-*/igroteka")).relative_to(self.home))
        self.play(program)
        for picture in SAMPLES.glob("pictures/*"):
            shutil.copy(picture, self.home)
            ours = subprocess.run([VERIFIER, "picture", picture, "--out", self.home / "ours.png"], capture_output=True,
                                  check=False)
            if ours.returncode == 0:
                self.run_inside(program, "picture", picture.name, "--out", "theirs.png")
        self.run_inside(program, "menu", "add")
        subprocess.run(["desktop-file-validate", *self.home.glob(".local/share/applications/*")], check=True)


class Debian11(BareDebian, unittest.TestCase):
    release = "bullseye"


class Debian13(BareDebian, unittest.TestCase):
    release = "trixie"


unittest.main()
