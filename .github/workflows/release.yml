# Builds what a release holds, and keeps it with the run. It publishes nothing.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: rustup default 1.95.0
      - run: rustup target add aarch64-unknown-linux-gnu x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-gnu
      - run: pip install -r packaging/requirements.txt
      - run: python packaging/wheels.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheels
          path: target/wheels

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: wheels
          path: wheels
      - run: pip install --no-index --find-links wheels tui-backtrack
      - run: tui-backtrack count queens 8
      - run: tui-backtrack check tests/learners/46-members.fixed.py
