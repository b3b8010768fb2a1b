"""Compiles every source for arm64 macOS on Linux, with Zig's Clang and macOS headers. Linking needs a Mac.

Usage: compile_check.py BUILD_FOLDER, after building there. `zig` must be on the PATH.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The libraries' headers alone: the rest of /usr/include is Linux's.
HEADERS = ("CLI", "catch2", "fmt", "nlohmann", "pugi*.hpp", "gif_lib.h", "j*.h", "lcms2.h", "libexif", "png*.h",
           "tiff*.h", "webp", "SDL2/*.h", "libheif", "minizip/*.h", "zlib.h", "zconf.h", "uchardet/*.h", "utf8cpp/*")
SDL_CONFIG = """#include "SDL_platform.h"
#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_MATH_H 1
"""
LINUX_ONLY = ("igroteka_trials", "lost_device")
ARM64_MACH_O = bytes.fromhex("cffaedfe0c000001")


def gather_headers(folder: Path) -> None:
    for root in (Path("/usr/include"), *Path("/usr/include").glob("*-linux-gnu")):
        for header in (found for pattern in HEADERS for found in root.glob(pattern)):
            if header.name != "SDL_config.h" and not (folder / header.name).exists():
                subprocess.run(["cp", "-rL", header, folder], check=True)
    (folder / "SDL_config.h").write_text(SDL_CONFIG)


def compiles(entry: dict[str, str], folder: Path, output: Path) -> bool:
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-D", "-W", "-std", "-I")) and not word.startswith("-I/usr")]
    done = subprocess.run(["zig", "c++", "-target", "aarch64-macos.11.0", "-O0", "-g0", "-fno-sanitize=undefined", *flags,
                           "-isystem", folder, "-c", entry["file"], "-o", output], check=False)
    return done.returncode == 0 and output.read_bytes().startswith(ARM64_MACH_O)


def main() -> int:
    entries = json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text())
    entries = [entry for entry in entries if not any(f"{name}.dir" in entry["command"] for name in LINUX_ONLY)]
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder = Path(name)
        gather_headers(folder)
        results = list(pool.map(lambda each: compiles(each[1], folder, folder / f"{each[0]}.o"), enumerate(entries)))
    print(f"{sum(results)} of {len(results)} files compile for arm64 macOS")
    return 0 if all(results) else 1


sys.exit(main())
