#!/usr/bin/env bash
# Draws the manual's pictures into docs/images. Needs jq and ImageMagick. Usage: screenshots.sh [PROGRAM]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
igroteka=${1:-$root/build/igroteka}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$root/docs/images"

# play GAME TURNS FILTER [FLAG...]: saves a game after so many hints, each of which FILTER turns into commands.
play() {
    local game=$1 turns=$2 filter=$3 save=$work/$1.json
    "$igroteka" run "$game" "${@:4}" --save "$save" </dev/null >/dev/null
    for ((; turns > 0; --turns)); do
        "$igroteka" run "$game" --load "$save" <<<"hint quick" | tail -n 1 | jq -r ".hint | $filter" >"$work/commands"
        "$igroteka" run "$game" --load "$save" --save "$save" <"$work/commands" >/dev/null
    done
}

# shot NAME GAME SIZE [FLAG...]: a palette keeps the file small, but would band the balls.
shot() {
    "$igroteka" shot "$2" --load "$work/$2.json" --data-dir "$work" --lang en --size "$3" "${@:4}" --out "$work/shot.png"
    local palette=(+dither -colors 256)
    [ "$1" != lines ] || palette=(-alpha off)
    convert "$work/shot.png" -strip "${palette[@]}" -quality 95 "$root/docs/images/$1.png"
}

play lines 60 '"click \(.[0]) \(.[1])\nclick \(.[2]) \(.[3])"' --seed 7
play sokoban 2 '"move " + .moves[:6]' --option level=60
play jigsaw 11 '.[]' --seed 2 --option pieces=24 --option picture=balloons
play sliding 2 '.[:5][] | "slide \(.)"' --seed 3 --mode both --option size=4x3 --option picture=reef
play snake 190 '"turn \(.)\nstep"' --seed 1 --option size=16
play blocks 16 '.[]' --seed 2 --mode marathon

shot lines lines 1040x720
for game in sokoban jigsaw sliding snake blocks; do
    shot $game $game 760x520
done
for game in lines sokoban jigsaw sliding snake blocks; do
    "$igroteka" shot $game --load "$work/$game.json" --data-dir "$work" --lang en --size 900x620 --out "$work/six-$game.png"
done
montage "$work"/six-{lines,sokoban,jigsaw,sliding,snake,blocks}.png -tile 3x -geometry 540x372+3+3 -background white \
    -strip -quality 90 "$root/docs/images/six-games.jpg"
shot shelf lines 900x680 --screen shelf
shot replay lines 760x520 --screen replay
shot daily lines 1120x760 --screen daily

for game in lines jigsaw blocks; do
    "$igroteka" shot $game --load "$work/$game.json" --data-dir "$work" --lang en --size 360x720 --out "$work/phone-$game.png"
done
convert "$work"/phone-{lines,jigsaw,blocks}.png -background white -splice 16x0 +append -chop 16x0 -strip +dither -colors 256 \
    -quality 95 "$root/docs/images/phones.png"

cp "$root/tests/samples/rival-v1.igroteka" "$work/lines.json"
shot rival lines 1100x600
