name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since a single file needs at least the glibc that built it.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py build
      - name: Replay a game with each
        run: |
          for game in forzee crazy banyon; do
            dist/"$game"* --replay "docs/replays/$game.json" --shots shots
            test -n "$(find shots -name "$game-*.png")"
          done
          dist/dossaves* verify fixtures/archives/LH1.LZH
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* LICENSE CREDITS.md --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
