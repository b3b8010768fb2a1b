# shellcheck shell=bash
# The long checks, which `./run trial` reads in. docs/testing.md says what each proves.
export PYTHONDONTWRITEBYTECODE=1 ASAN_OPTIONS=handle_abort=1
export TSAN_OPTIONS="halt_on_error=1 suppressions=$PWD/tests/trials/not_races.txt"

case "${1:-}" in
storage)
    install_missing trials
    build igroteka_trials
    python3 tests/trials/storage.py build/tests/igroteka_trials "${@:2}"
    ;;
window-kills)
    install_missing window
    build igroteka igroteka_trials
    python3 tests/trials/window_kills.py build/igroteka build/tests/igroteka_trials "${@:2}"
    ;;
fuzz)
    install_missing build clang
    build_preset fuzz igroteka_fuzz
    bash tests/fuzz/run.sh "${2:-600}" "${@:3}"
    ;;
monkey)
    install_missing build clang
    build_preset fuzz igroteka_trials
    build-fuzz/tests/igroteka_trials monkey "${3:-1}" "${2:-1000000}"
    ;;
threads)
    install_missing build clang
    build_preset threads all
    # Those two only measure text, and would take half an hour here.
    ctest --preset threads --parallel 2 --exclude-regex "label is cut short"
    build-threads/tests/igroteka_trials monkey "${3:-1}" "${2:-50000}"
    ;;
late-threads)
    build all
    for late in workers window; do
        IGROTEKA_LATE=$late LD_PRELOAD=$PWD/build/tests/liblate_threads.so ctest --preset release --parallel 4
    done
    ;;
libcxx)
    install_missing clang
    build igroteka
    build_preset libcxx all
    # A thread on macOS has a stack of 512 KiB.
    (ulimit -s 512 && ctest --preset libcxx --parallel 2)
    python3 tests/trials/same_everywhere.py build/igroteka build-libcxx/igroteka
    ;;
clone)
    install_missing window
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    git clone --quiet "file://$PWD" "$work/clone"
    "$work/clone/run" build
    cmake --install "$work/clone/build" --prefix "$work/installed" >/dev/null
    rm -rf "$work/clone"
    python3 tests/window/play_test.py "$work/installed/bin/igroteka"
    ;;
wine)
    install_missing window wine
    build igroteka
    build_for_windows all packages
    python3 tests/window/wine_test.py build-windows build/igroteka
    ;;
debians)
    install_missing window debians
    build igroteka
    ./run package
    as_root python3 tests/window/debians_test.py build/igroteka_*.deb build-portable/igroteka-*.tar.xz build/igroteka
    ;;
web-benchmark)
    build igroteka
    install_missing chromium
    build_for_web site commands
    npm ci --prefix tests/web --no-audit --no-fund --loglevel=error
    node tests/web/benchmark.js
    ;;
browsers)
    build igroteka
    install_missing window browsers
    command -v geckodriver >/dev/null || { echo "This needs geckodriver on the PATH; conda-forge has it." >&2 && exit 1; }
    build_for_web site
    npm ci --prefix tests/web --no-audit --no-fund --loglevel=error
    xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" node --test --test-reporter=spec tests/web/other_browsers.js
    ;;
macos)
    build igroteka
    python3 cmake/macos/compile_check.py build
    ;;
*)
    cat <<'TEXT'
./run trial storage [KILLS [ACTIVITY]]   kills, failed system calls, a full or read-only disk, two copies
./run trial window-kills [KILLS]         kills of the real window
./run trial fuzz [SECONDS [TARGET...]]   libFuzzer on each reader
./run trial monkey [INPUTS [SEED]]       random input under ASan and UBSan
./run trial threads [INPUTS [SEED]]      the tests and the monkey under TSan
./run trial late-threads                 the tests with the workers held back, then with the window's thread
./run trial libcxx                       the tests with Clang and libc++, and the same games as with GCC
./run trial clone                        build and install a clone, delete it, and play
./run trial wine                         the tests, the packages and all six games under Wine
./run trial debians                      the package and the archive in bare Debian 11 and 13; needs root
./run trial browsers                     the site in Firefox and WebKitGTK; needs geckodriver on the PATH
./run trial web-benchmark                the site's size, start, memory and speed
./run trial macos                        compile for arm64 macOS; needs zig on the PATH
TEXT
    [ $# = 0 ]
    ;;
esac
