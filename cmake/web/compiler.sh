# shellcheck shell=bash
# use_emscripten: puts Emscripten on the PATH, after installing it into the cache if need be.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/igroteka
# conda-forge's 4.0.9 comes with a binaryen that fails at -O2.
emscripten_version=3.1.58

use_emscripten() {
    local home=$cache/emscripten
    if [ -z "${EMSCRIPTEN:-}" ]; then
        export EMSCRIPTEN=$home/lib/emscripten-$emscripten_version
        [ -e "$EMSCRIPTEN/.emscripten" ] || install_emscripten "$home"
        PATH=$home/bin:$PATH
    fi
    PATH=$EMSCRIPTEN:$PATH
    # emcc is Python, and starts once for every source file.
    unset PYTHONDONTWRITEBYTECODE
    export IGROTEKA_WEB_LIBRARIES=$cache/libraries-web-$emscripten_version
}

install_emscripten() {
    if ! command -v micromamba >/dev/null; then
        echo "The browser build needs Emscripten $emscripten_version. Install micromamba, and this will fetch it;" \
            "or set EMSCRIPTEN to the folder that holds your own emcc." >&2
        return 1
    fi
    echo "Installing with micromamba: emscripten $emscripten_version" >&2
    rm -rf "$1"
    micromamba create --yes --quiet --prefix "$1" --channel conda-forge "emscripten=$emscripten_version" >&2
}
