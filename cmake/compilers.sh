# shellcheck shell=bash
# use_emscripten, use_portable_compiler: each puts a compiler on the PATH, after installing it into the cache if need be.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/igroteka
# conda-forge's 4.0.9 comes with a binaryen that fails at -O2.
emscripten_version=3.1.58

use_emscripten() {
    local home=$cache/emscripten
    if [ -z "${EMSCRIPTEN:-}" ]; then
        export EMSCRIPTEN=$home/lib/emscripten-$emscripten_version
        [ -e "$EMSCRIPTEN/.emscripten" ] || install_compiler EMSCRIPTEN "$home" "emscripten=$emscripten_version"
        PATH=$home/bin:$PATH
    fi
    PATH=$EMSCRIPTEN:$PATH
    # emcc is Python, and starts once for every source file.
    unset PYTHONDONTWRITEBYTECODE
    export IGROTEKA_WEB_LIBRARIES=$cache/libraries-web-$emscripten_version
}

# A GCC that links against an old C library, so that the program runs wherever that or a newer one is.
use_portable_compiler() {
    if [ -z "${IGROTEKA_GCC:-}" ]; then
        export IGROTEKA_GCC=$cache/gcc
        [ -e "$IGROTEKA_GCC/bin/x86_64-conda-linux-gnu-g++" ] ||
            install_compiler IGROTEKA_GCC "$IGROTEKA_GCC" gxx_impl_linux-64=13 sysroot_linux-64=2.28
    fi
    PATH=$PATH:$IGROTEKA_GCC/bin
    export IGROTEKA_PORTABLE_LIBRARIES=$cache/libraries-portable
}

# install_compiler VARIABLE FOLDER PACKAGE...
install_compiler() {
    if ! command -v micromamba >/dev/null; then
        echo "This build needs conda-forge's ${*:3}. Install micromamba, and this will fetch it;" \
            "or set $1 to the folder that holds your own." >&2
        return 1
    fi
    echo "Installing with micromamba: ${*:3}" >&2
    rm -rf "$2"
    micromamba create --yes --quiet --prefix "$2" --channel conda-forge "${@:3}" >&2
}
