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

  linux-packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      # The trial mounts folders in other Debians.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./run trial debians && mv build/igroteka_*.deb build-portable
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: |
            build-portable/igroteka-*.tar.xz
            build-portable/igroteka_*.deb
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
          name: package-windows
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
          git clone --filter=blob:none https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >>"$GITHUB_ENV"
      - run: ./run package
      - run: cmake --build --preset macos && ctest --preset macos --parallel 3
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build-macos/Igroteka-*.dmg
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, linux-packages, windows-mingw, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - name: Publish them, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes \
            -- * "$RUNNER_TEMP/SHA256SUMS"
