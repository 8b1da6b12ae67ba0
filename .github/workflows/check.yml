name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap, and `.ci/run` is written for Debian.
    container:
      image: debian:12
      options: --init --shm-size 1g
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: tabletop-debian
          path: dist/*.deb

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, programs: .venv/Scripts, app: tabletop}
          - {system: macos-latest, programs: .venv/bin, app: Tabletop.app}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python packaging/run.py test --all
      - run: ${{ matrix.programs }}/python -m pip install --editable '.[package]'
      - run: ${{ matrix.programs }}/python packaging/build_app.py
      - run: dist/tabletop/tabletop word qi
      - if: runner.os == 'macOS'
        run: codesign --verify --deep --strict dist/Tabletop.app
      # An artifact would lose the app's links and its permissions.
      - run: tar -czf app.tar.gz -C dist ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: tabletop-${{ runner.os }}
          path: app.tar.gz
