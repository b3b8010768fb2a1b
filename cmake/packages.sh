# shellcheck shell=bash
# install_missing GROUP...: installs the groups' packages with apt, dnf, pacman or Homebrew, and says which.

packages_of() {
    case "$1:$2" in
    apt-get:build)
        echo g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev nlohmann-json3-dev \
            libcli11-dev libfmt-dev catch2 libjpeg-dev libpng-dev libwebp-dev libtiff-dev libgif-dev liblcms2-dev \
            libexif-dev libheif-dev libpugixml-dev libminizip-dev zlib1g-dev libuchardet-dev libutfcpp-dev gettext
        ;;
    dnf:build)
        echo gcc-c++ cmake ninja-build pkgconf-pkg-config 'pkgconfig(sdl2)' SDL2_image-devel SDL2_ttf-devel json-devel \
            cli11-devel fmt-devel catch-devel libjpeg-turbo-devel libpng-devel libwebp-devel libtiff-devel \
            giflib-devel lcms2-devel libexif-devel libheif-devel pugixml-devel 'pkgconfig(minizip)' uchardet-devel \
            utf8cpp-devel gettext
        ;;
    pacman:build)
        echo gcc cmake ninja pkgconf sdl2 sdl2_image sdl2_ttf nlohmann-json cli11 fmt catch2 libjpeg-turbo libpng \
            libwebp libtiff giflib lcms2 libexif libheif pugixml minizip uchardet utf8cpp gettext
        ;;
    brew:build)
        echo cmake ninja pkgconf sdl2 sdl2_image sdl2_ttf nlohmann-json cli11 fmt catch2 jpeg-turbo libpng webp \
            libtiff giflib little-cms2 libexif libheif pugixml minizip uchardet utf8cpp gettext
        ;;
    *:translations) echo gettext ;;
    apt-get:lint) echo clang-format clang-tidy python3 git ccache ;;
    apt-get:window) echo python3 xvfb xdotool openbox x11-xkb-utils ;;
    apt-get:package) echo dpkg-dev file lintian desktop-file-utils appstream shared-mime-info mandoc ;;
    brew:package) echo cmake ninja pkgconf autoconf autoconf-archive automake libtool gettext ;;
    apt-get:windows)
        echo g++-mingw-w64-x86-64-posix cmake ninja-build make pkg-config dpkg-dev nasm autoconf automake libtool \
            autopoint gettext nsis meson libutfcpp-dev
        ;;
    apt-get:portable)
        echo cmake ninja-build make pkg-config dpkg-dev nasm autoconf automake libtool autopoint gettext meson xz-utils \
            libutfcpp-dev lib{x11,xext,xcursor,xi,xfixes,xrandr,xss,wayland,xkbcommon,decor-0,gl,egl,gles}-dev \
            lib{asound2,pulse,pipewire-0.3,dbus-1,ibus-1.0,udev}-dev
        ;;
    apt-get:debians) echo debootstrap ;;
    apt-get:web)
        echo cmake ninja-build make pkg-config dpkg-dev autoconf automake libtool gettext libutfcpp-dev \
            libharfbuzz-bin librsvg2-bin python3
        ;;
    apt-get:chromium) echo chromium ;;
    apt-get:browsers) echo firefox-esr webkit2gtk-driver xauth ;;
    apt-get:wine) echo wine wine64 ;;
    apt-get:clang) echo clang-19 llvm-19 libclang-rt-19-dev libc++-19-dev libc++abi-19-dev ;;
    apt-get:trials) echo python3 strace util-linux mount ;;
    apt-get:icons) echo python3 librsvg2-bin icoutils ;;
    apt-get:benchmark) echo five-or-more librsvg2-common dbus-x11 imagemagick ;;
    *)
        echo "The $2 checks need Debian or a system like it." >&2
        return 1
        ;;
    esac
}

# note_if_old NAME FOUND NEEDED. What is not found at all is for CMake to report.
note_if_old() {
    [ -z "$2" ] || printf '%s\n' "$3" "$2" | sort --version-sort --check=quiet || echo "  $1 is $2, and $3 is needed"
}

# Each is the name for pkg-config, Debian's package, and the least version.
least_versions=(sdl2:libsdl2-dev:2.0.18 SDL2_image:libsdl2-image-dev:2.6 SDL2_ttf:libsdl2-ttf-dev:2.0.18
    libheif:libheif-dev:1.13 nlohmann_json:nlohmann-json3-dev:3.10 CLI11:libcli11-dev:2)

refuse_old_libraries() {
    local need name least
    refuse_if_old "$(
        note_if_old CMake "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')" 3.21
        for need in "${least_versions[@]}"; do
            IFS=: read -r name _ least <<<"$need"
            note_if_old "$name" "$(pkg-config --modversion "$name" 2>/dev/null)" "$least"
        done
    )"
}

# The same before anything is installed, by what apt offers. Whoever names a folder of libraries has newer ones.
refuse_old_offers() {
    local need name package least
    [ -z "${PKG_CONFIG_PATH:-}" ] || return 0
    refuse_if_old "$(
        for need in "${least_versions[@]}"; do
            IFS=: read -r name package least <<<"$need"
            note_if_old "$name" "$(LC_ALL=C apt-cache policy "$package" | sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p')" "$least"
        done
    )"
}

# refuse_if_old NOTES
refuse_if_old() {
    [ -n "$1" ] || return 0
    cat >&2 <<TEXT
This system is too old to build Igroteka:
$1
To play, unpack a release's igroteka-*-linux-x86_64.tar.xz, or install its .deb: they need none of these.
To build, use Debian 12, Ubuntu 24.04 or later, in a container if need be; or install newer versions
in a folder, and name it in PKG_CONFIG_PATH (its lib/pkgconfig) and CMAKE_PREFIX_PATH.
TEXT
    return 1
}

is_installed() {
    case "$1" in
    apt-get) dpkg-query --show --showformat='${Status}' "$2" 2>/dev/null | grep -q 'ok installed' ;;
    dnf) rpm --query --whatprovides "$2" >/dev/null 2>&1 ;;
    pacman) pacman --deptest "$2" >/dev/null ;;
    brew) [ -e "$(brew --prefix)/opt/$2" ] ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

install_missing() {
    local manager="" candidate group packages package missing=()
    for candidate in apt-get dnf pacman brew; do
        if [ -z "$manager" ] && command -v "$candidate" >/dev/null; then manager=$candidate; fi
    done
    if [ -z "$manager" ]; then
        echo "Found none of apt, dnf, pacman and Homebrew; trying with what is installed (see docs/building.md)." >&2
        return
    fi
    for group in "$@"; do
        packages=$(packages_of "$manager" "$group")
        for package in $packages; do
            is_installed "$manager" "$package" || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with $manager: ${missing[*]}" >&2
    case "$manager" in
    apt-get)
        # One stale source should not stop an install that the others can serve.
        as_root apt-get update -qq || true
        [[ " $* " != *" build "* ]] || refuse_old_offers
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac >&2
}
