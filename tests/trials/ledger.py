"""What a run of the game said it had saved, to hold against the data folder afterwards."""

from __future__ import annotations

import json
import subprocess
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

Save = dict[str, Any]


def read_json(file: Path) -> Any:
    return json.loads(file.read_text()) if file.exists() else {}


def saves_in(folder: Path) -> list[Save]:
    return [read_json(file) for kind in ("saves", "finished") for file in folder.glob(f"{kind}/*/*.json")]


def continues(later: Save, earlier: Save) -> bool:
    commands = earlier["log"]["commands"]
    return (all(later[field] == earlier[field] for field in ("game", "setup"))
            and later["log"]["end"] >= earlier["log"]["end"] and later["log"]["commands"][:len(commands)] == commands)


class Ledger(ABC):
    activity: str
    # Of play before a fault, and of play in which each call fails in turn.
    rounds_before, traced_rounds = 12, 3

    def __init__(self, trials: str, folder: Path) -> None:
        self.trials, self.folder = trials, folder

    def command(self, seed: int, rounds: int) -> list[str]:
        return [self.trials, self.activity, str(self.folder), str(seed), str(rounds)]

    def hear(self, output: str) -> int:
        """Notes the lines that the command printed, and returns how many. A kill may have cut the last one short."""
        lines = output.split("\n")[:-1]
        for line in lines:
            self.note(line)
        return len(lines)

    def reopen(self, reader: str) -> str:
        opened = subprocess.run([self.trials, reader, self.folder], capture_output=True, text=True, check=False)
        assert opened.returncode == 0, opened.stderr
        return opened.stdout

    @abstractmethod
    def note(self, line: str) -> None: ...

    @abstractmethod
    def has_much_to_lose(self) -> bool: ...

    @abstractmethod
    def check(self) -> None:
        """Fails unless a restart opens everything with no recovery, and finds all that was saved, or later."""


class LibraryLedger(Ledger):
    """Of the player's levels, solutions and pictures."""

    activity = "collect"

    def __init__(self, trials: str, folder: Path) -> None:
        super().__init__(trials, folder)
        self.stored: set[str] = set()

    def note(self, line: str) -> None:
        self.stored.add(line)

    def has_much_to_lose(self) -> bool:
        return {line.split()[0] for line in self.stored} == {"level", "collection", "solution", "picture"}

    def check(self) -> None:
        lost = self.stored - set(self.reopen("collected").splitlines())
        assert not lost, f"lost {lost}"


class GameLedger(Ledger):
    """Of games, records and settings."""

    activity = "play"

    def __init__(self, trials: str, folder: Path) -> None:
        super().__init__(trials, folder)
        self.games: list[Save] = []
        self.records: list[tuple[str, int]] = []
        self.settings: dict[str, int] = {}

    def note(self, line: str) -> None:
        saved = json.loads(line)
        self.games += saved["games"]
        self.records += saved["records"].items()
        self.settings |= saved["settings"]

    def has_much_to_lose(self) -> bool:
        return bool(self.games and self.records)

    def check(self) -> None:
        self.reopen("inspect")
        saves = saves_in(self.folder)
        for game in self.games:
            assert any(continues(save, game) for save in saves), f"lost a game of {game['game']}: {game['setup']}"
        best = read_json(self.folder / "records.json").get("best", {})
        for name, value in set(self.records):
            assert name in best, f"lost the record {name}"
            lead = value - best[name]["value"] if best[name]["lower_is_better"] else best[name]["value"] - value
            assert lead >= 0, f"the record {name} went back"
        settings = read_json(self.folder / "settings.json")
        for name, value in self.settings.items():
            assert settings.get(name, 0) >= value, f"lost the setting {name}"


class BackupLedger(Ledger):
    """Of what was restored into the folder, and of the last backup made of it."""

    activity = "move"
    # A round reads the whole folder.
    rounds_before, traced_rounds = 1, 1

    def __init__(self, trials: str, folder: Path) -> None:
        super().__init__(trials, folder)
        self.restored: list[str] = []
        self.run_began = 0
        self.backup: tuple[str, list[str]] | None = None

    def hear(self, output: str) -> int:
        self.run_began = len(self.restored)
        return super().hear(output)

    def note(self, line: str) -> None:
        if line.startswith("backup "):
            # Another copy's lines may be heard first, yet have come later.
            self.backup = line.removeprefix("backup "), self.restored[self.run_began:]
        else:
            self.restored.append(line)

    def has_much_to_lose(self) -> bool:
        return self.backup is not None and bool(self.restored)

    def check_in(self, folder: Path, lines: list[str]) -> None:
        games, library = GameLedger(self.trials, folder), LibraryLedger(self.trials, folder)
        for line in lines:
            (games if line.startswith("{") else library).note(line)
        games.check()
        library.check()

    def check(self) -> None:
        self.check_in(self.folder, self.restored)
        if self.backup:
            with tempfile.TemporaryDirectory() as empty:
                subprocess.run([self.trials, "restore", self.folder / self.backup[0], empty], check=True)
                self.check_in(Path(empty), self.backup[1])
