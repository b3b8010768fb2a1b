#!/usr/bin/env bash
# Passes a Debian package and the files in it, or what a build installs, through their validators.
# Usage: check_package.sh FILE.deb|BUILD_FOLDER
set -euo pipefail
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
if [ -d "$1" ]; then
    cmake --install "$1" --prefix "$unpacked/usr" >/dev/null
else
    lintian --allow-root --fail-on error,warning "$1"
    dpkg-deb --extract "$1" "$unpacked"
fi
share=$unpacked/usr/share

desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.xml
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
mandoc -Tlint -Wwarning "$share"/man/man6/*
