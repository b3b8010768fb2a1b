#!/usr/bin/env bash
# Draws the icons of Windows and macOS from assets/art/icon.svg.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for side in 16 24 32 48 64 256; do
    rsvg-convert --width=$side assets/art/icon.svg --output="$work/windows-$side.png"
done
icotool --create --output=cmake/windows/igroteka.ico "$work"/windows-{16,24,32,48,64}.png --raw="$work/windows-256.png"

# A Mac's icon leaves a tenth of its side free at each edge.
python3 - <<'PYTHON'
import struct, subprocess
icons = b""
for kind, side in {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}.items():
    margin = side // 10
    png = subprocess.check_output(["rsvg-convert", f"--width={side - 2 * margin}", f"--left={margin}", f"--top={margin}",
                                   f"--page-width={side}", f"--page-height={side}", "assets/art/icon.svg"])
    icons += kind + struct.pack(">I", 8 + len(png)) + png
with open("cmake/macos/igroteka.icns", "wb") as file:
    file.write(b"icns" + struct.pack(">I", 8 + len(icons)) + icons)
PYTHON
