# Builds the program to double-click for each system, and adds it to a draft of the tag's release.
name: Program

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
          # A program runs on no Linux older than the one that built it.
          - { system: linux, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Pango and a font
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libpangoft2-1.0-0 libharfbuzz-subset0 fontconfig fonts-dejavu-core tk
      - name: Install Pango
        if: matrix.system == 'macos'
        run: brew install pango
      - name: Install Pango
        if: matrix.system == 'windows'
        run: C:/msys64/usr/bin/bash -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-pango"
      - name: Build it
        run: python scripts/package.py
      - name: Try it
        env:
          HANDFOOT_DATA_DIR: ${{ runner.temp }}/data
        run: |
          dist/handfoot/handfoot demo --games 3 > /dev/null
          dist/handfoot/handfoot stats --family Demo
          dist/handfoot/handfoot build_site "$RUNNER_TEMP/site"
      - name: Pack it
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a handfoot-windows.zip handfoot ;;
            macOS) ditto -c -k --keepParent handfoot.app handfoot-macos.zip ;;
            Linux) tar -czf handfoot-linux.tar.gz handfoot ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/handfoot-*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Draft the release
        run: |
          gh run download "$GITHUB_RUN_ID" --dir programs
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." programs/*/*
