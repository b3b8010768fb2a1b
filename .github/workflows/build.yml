name: Build, test and package

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    container:
      image: debian:12
      # The storage trials trace the game, and mount a small disk for it.
      options: --cap-add SYS_PTRACE --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/igroteka_*.deb
          if-no-files-found: error

  windows-mingw:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run windows
      - run: ./run trial wine
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/Igroteka-*
          if-no-files-found: error

  windows-msvc:
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: choco install nsis --no-progress
      - name: Build, test and package
        shell: cmd
        run: |
          call "C:\Program Files\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1
          set VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%
          cmake --preset msvc && cmake --build --preset msvc --target all packages && ctest --preset msvc --parallel 4
      - uses: actions/upload-artifact@v4
        with:
          name: windows-msvc
          path: build-msvc/Igroteka-*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Get vcpkg
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >>"$GITHUB_ENV"
      - run: ./run package
      - run: cmake --build --preset macos && ctest --preset macos --parallel 3
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build-macos/Igroteka-*.dmg
          if-no-files-found: error
