name: Build

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs a C library as new as the one that it was made on, so this is an old Ubuntu.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      ORTUS_DISCOVERY: "off"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python tools/build.py --smoke-test
      # The zip, because an uploaded folder loses its links and its programs' modes.
      - uses: actions/upload-artifact@v4
        with:
          name: Ortus-${{ runner.os }}-${{ runner.arch }}
          path: dist/*.zip
          if-no-files-found: error
          compression-level: 0
