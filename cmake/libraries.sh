#!/usr/bin/env bash
# Builds static libraries from Debian's source packages into FOLDER/prefix, with their licences.
# What is built already is skipped. Usage: libraries.sh portable|windows|web FOLDER
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
system=$1
work=$(realpath -m "$2")
prefix=$work/prefix
# The packages take SDL from this release of Debian: that of Debian 12 sleeps in steps of 15.6 ms on Windows.
newer_release=trixie
# Each function in a section of its own lets the linker drop those that the game never calls.
export CFLAGS="-O2 -ffunction-sections -fdata-sections" CXXFLAGS="-O2"
case $system in
web)
    toolchain=$here/web/emscripten.cmake
    # Optimising the programs that CMake links to test for a function would take minutes. So would building Emscripten's
    # own libraries again, which it does for each other choice of threads, exceptions and assertions.
    export CFLAGS="-Os" CXXFLAGS="-Os" LDFLAGS="-O0 -sASSERTIONS=0"
    cc="emcc -pthread -fwasm-exceptions" ar=emar ranlib=emranlib
    host=wasm32
    ;;
windows)
    toolchain=$here/windows/mingw.cmake
    host=x86_64-w64-mingw32
    cc=$host-gcc-posix ar=$host-ar ranlib=$host-ranlib
    ;;
portable)
    toolchain=$here/linux/portable.cmake
    host=x86_64-conda-linux-gnu
    cc=$host-gcc ar=$host-ar ranlib=$host-ranlib
    # Some libraries make errors of warnings, of which this compiler has more.
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig CXXFLAGS="-O2 -w"
    ;;
esac
mkdir -p "$prefix"/{include,lib,share/licences}

# source_apt LABEL ARGUMENT...: apt on the source packages of one of Debian's archives. It has lists of its own, so it
# needs no root and leaves the system's sources as they are.
source_apt() {
    mkdir -p "$work/apt/$1"/{lists/partial,cache/archives/partial}
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/$1/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/apt/$1/lists" -o Dir::Cache="$work/apt/$1/cache" "${@:2}"
}

list_sources() {
    mkdir -p "$work"/apt/{Debian,Debian-Security,Newer}
    for label in Debian Debian-Security; do
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
            "Label: $label" | sort -u >"$work/apt/$label/sources.list"
        source_apt $label update
    done
    [ -s "$work/apt/Debian/sources.list" ] || { echo "This needs Debian, after apt-get update." >&2 && exit 1; }
    awk -v release=$newer_release 'NR == 1 { print $1, $2, release, "main" }' "$work/apt/Debian/sources.list" \
        >"$work/apt/Newer/sources.list"
    [ "$system" = web ] || source_apt Newer update
    sources_listed=yes
}

# The newest that can be had: a mirror may list a version whose files it lacks.
fetch_source() {
    for label in ${archives:-Debian Debian-Security}; do
        source_apt "$label" source --download-only --only-source "$1" || true
    done
    newest=""
    for description in *.dsc; do
        if [ -z "$newest" ] || dpkg --compare-versions "$(version_in "$description")" gt "$(version_in "$newest")"; then
            newest=$description
        fi
    done
    dpkg-source --extract "$newest" source
}

version_in() { sed -n '/^Version: /{s///p;q}' "$1"; }

# CMake's own flags for a release would put -O3 after ours.
with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "$@"
    cmake --build built --target install
}

# For a library in which little time is spent.
with_cmake_small() { with_cmake -DCMAKE_{C,CXX}_FLAGS_RELEASE="-Os -DNDEBUG" "$@"; }

# with_configure SUBFOLDER...: only the subfolders, since the rest are tools and tests.
with_configure() {
    [ -x configure ] || autoreconf --install
    ./configure --host=$host CC="$cc" AR=$ar RANLIB=$ranlib --prefix="$prefix" --disable-shared --disable-nls \
        --disable-dependency-tracking CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib"
    for folder in "$@"; do make -C "$folder" -j"$(nproc)" install; done
    make install-pkgconfigDATA
}

with_meson() {
    local cross=()
    [ "$system" = portable ] || cross=(--cross-file "package/crossfiles/$host.meson")
    CC=$cc meson setup built "${cross[@]}" --prefix "$prefix" --libdir lib --buildtype release \
        --default-library static "$@"
    meson install -C built
}

with_zlib_configure() {
    [ "$system" = web ] || local -x CHOST=$host
    CC=$cc AR=$ar RANLIB=$ranlib ./configure --static --prefix="$prefix"
    make -j"$(nproc)" install
}

with_gif_makefile() {
    make CC="$cc" AR=$ar libgif.a
    cp libgif.a "$prefix/lib" && cp gif_lib.h "$prefix/include"
}

exec 3>&2

# library SOURCE_PACKAGE BUILDER [ARGUMENT...]
library() {
    local name=$1 recipe=$work/$1/recipe
    [ "$(cat "$recipe" 2>/dev/null)" != "$*${archives:+ from $newer_release}" ] || return 0
    [ -n "${sources_listed:-}" ] || list_sources
    rm -rf "${work:?}/$name" && mkdir "$work/$name" && cd "$work/$name"
    trap 'tail -n 40 "$work/log" >&3' EXIT
    {
        fetch_source "$name"
        cd source
        "${@:2}"
    } >"$work/log" 2>&1
    trap - EXIT
    echo "Built $name $(version_in ../"$newest") ($SECONDS s in)" >&2
    cp debian/copyright "$prefix/share/licences/$name.txt"
    echo "$*${archives:+ from $newer_release}" >"$recipe"
}

# The browser decodes pictures itself.
picture_libraries() {
    library giflib with_gif_makefile
    library libexif with_configure libexif
    library lcms2 with_configure src include
    library libpng1.6 with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    library libjpeg-turbo with_cmake -D{ENABLE_SHARED,WITH_TURBOJPEG}=OFF -DREQUIRE_SIMD=ON
    library libwebp with_cmake \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    library tiff with_cmake_small -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,webp}=OFF
    library dav1d with_meson -Denable_{tools,tests}=false -Dlogging=false
    # Its "decoder" is a program; the library is always built.
    library libde265 with_cmake -DENABLE_{SDL,DECODER,ENCODER}=OFF
    library libheif with_cmake_small -DWITH_{X265,AOM_ENCODER,AOM_DECODER,SvtEnc,RAV1E,EXAMPLES}=OFF \
        -DENABLE_PLUGIN_LOADING=OFF -DCMAKE_REQUIRE_FIND_PACKAGE_{LIBDE265,DAV1D}=ON
}

library zlib with_zlib_configure
if [ "$system" = web ]; then
    harfbuzz_flags="-DHB_MINI -DHB_LEAN -pthread -fwasm-exceptions"
    # Emscripten is slow to be asked what it has, so most answers are given, and the rest are found without linking.
    sdl_options=(-DSDL_{PTHREADS,THREADS}=ON -DSDL_{SYSTEM_ICONV,HAPTIC,SENSOR,HIDAPI,POWER}=OFF
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
        -DHAVE_{ACOS,ASIN,ATAN,ATAN2,CEIL,COPYSIGN,COS,EXP,FABS,FLOOR,FMOD,LOG,LOG10,LROUND,POW,ROUND}{,F}=1
        -DHAVE_{SCALBN,SIN,SQRT,TAN,TRUNC}{,F}=1 -DHAVE_{MALLOC,CALLOC,REALLOC,FREE,GETENV,QSORT,BSEARCH,ABS}=1
        -DHAVE_MEM{SET,CPY,MOVE,CMP}=1 -DHAVE_STR{LEN,CHR,RCHR,STR,TOL,TOUL,TOLL,TOULL,TOD,CMP,NCMP}=1
        -DHAVE_{CTYPE,FLOAT,INTTYPES,LIMITS,MATH,SIGNAL,STDARG,STDDEF,STDINT,STDIO,STDLIB,STRING,WCHAR}_H=1
        -DHAVE_{_STRREV,_STRUPR,_STRLWR,ITOA,_LTOA,_UITOA,_ULTOA,_I64TOA,_UI64TOA,_STRICMP,_STRNICMP}=
        -DHAVE_PTHREAD_SET{,_}NAME_NP=)
    sdl_archives=""
else
    picture_libraries
    sdl_archives=Newer
fi
if [ "$system" = windows ]; then
    harfbuzz_flags="-DHB_MINI -Wa,-mbig-obj"
    sdl_options=()
    library catch2 with_cmake -DBUILD_TESTING=OFF -DCATCH_INSTALL_DOCS=OFF
elif [ "$system" = portable ]; then
    harfbuzz_flags="-DHB_MINI"
    sdl_options=(-DIGROTEKA_DESKTOP_HEADERS=ON -DSDL_{RPATH,KMSDRM,SNDIO,JACK,NAS,ESD,ARTS,OSS,LIBSAMPLERATE,VULKAN}=OFF)
fi
library freetype with_cmake_small -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
# Without it text has no kerning, and some labels do not fit.
library harfbuzz with_cmake_small -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_CXX_FLAGS="$harfbuzz_flags"
archives=$sdl_archives library libsdl2 with_cmake -DSDL_{SHARED,TEST}=OFF -DSDL_STATIC=ON "${sdl_options[@]}"
if [ "$system" = portable ]; then
    # SDL quietly leaves out a driver whose headers it cannot find.
    for driver in VIDEO_DRIVER_{X11,WAYLAND}_DYNAMIC AUDIO_DRIVER_{ALSA,PULSEAUDIO,PIPEWIRE}_DYNAMIC; do
        grep -q "^#define SDL_$driver " "$prefix/include/SDL2/SDL_config.h" ||
            { echo "SDL was built without $driver." >&2 && rm "$work/libsdl2/recipe" && exit 1; }
    done
fi
# The game asks SDL2_image for SVG only.
archives=$sdl_archives library libsdl2-image with_cmake \
    -DSDL2IMAGE_{VENDORED,SAMPLES,DEPS_SHARED,BACKEND_STB,AVIF,JPG,JXL,PNG,TIF,WEBP}=OFF
archives=$sdl_archives library libsdl2-ttf with_cmake -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
library pugixml with_cmake
library minizip with_configure .
library uchardet with_cmake -DBUILD_BINARY=OFF
library fmtlib with_cmake -DFMT_{TEST,DOC}=OFF
library nlohmann-json3 with_cmake -DJSON_BuildTests=OFF
library cli11 with_cmake -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF

# Only headers, which are the same for every system.
cp -rup /usr/include/utf8cpp "$prefix/include"
cp /usr/share/doc/libutfcpp-dev/copyright "$prefix/share/licences/utfcpp.txt"

# The compiler's own libraries are linked in too, and Debian's notices refer to these texts.
if [ "$system" = web ]; then
    cp "$EMSCRIPTEN/LICENSE" "$prefix/share/licences/emscripten.txt"
    cp "$EMSCRIPTEN/system/lib/libc/musl/COPYRIGHT" "$prefix/share/licences/musl.txt"
    cp "$EMSCRIPTEN/system/lib/libcxx/LICENSE.TXT" "$prefix/share/licences/libc++.txt"
elif [ "$system" = portable ]; then
    cp "$IGROTEKA_GCC/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" "$prefix/share/licences/gcc.txt"
else
    cp /usr/share/doc/mingw-w64-common/copyright "$prefix/share/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/share/licences/gcc.txt"
fi
for licence in Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-1.1; do
    cp "/usr/share/common-licenses/$licence" "$prefix/share/licences/text-of-$licence.txt"
done
