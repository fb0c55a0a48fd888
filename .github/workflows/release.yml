# Builds the program for each system, plays a game on it, and attaches it to the release.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest }
          - { system: mac-apple-chip, runner: macos-latest }
          - { system: mac-intel, runner: macos-15-intel }
          # The program needs a C library as new as the one it is built on. Debian 11 has 2.31.
          - { system: linux, runner: ubuntu-24.04, container: "python:3.13-bullseye" }
          - { system: linux-arm64, runner: ubuntu-24.04-arm, container: "python:3.13-bullseye" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Build it and play a game on it
        run: python run.py test --numprocesses 0 tests/platforms/check_program.py
      - name: Zip it, since a bare download loses its right to run
        if: runner.os != 'Windows'
        working-directory: dist
        run: |
          python -m zipfile --create cheat-party-${{ matrix.system }}.zip cheat-party LICENSES.txt
          rm cheat-party
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/cheat-party*
          if-no-files-found: error

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release upload "$TAG" cheat-party* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
