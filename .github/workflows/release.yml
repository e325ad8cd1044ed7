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
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v7
      # conda-forge's Python runs on an old glibc, so the Linux files do, whatever builds them.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: python=3.11
          init-shell: bash
      - run: python -m pip install ".[build]"
      - run: python -m tools.build_executables
      - name: Replay a game with each
        run: |
          for game in forzee crazy banyon; do
            dist/"$game"* --replay "docs/replays/$game.json" --shots shots
            test -n "$(find shots -name "$game-*.png")"
          done
          dist/dossaves* verify fixtures/archives/LH1.LZH
      - run: python -m tools.pack_release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/release/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
