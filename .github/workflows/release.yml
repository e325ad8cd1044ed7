name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the site to GitHub Pages, and draft no release
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash -el {0}

jobs:
  test-windows:
    if: ${{ !inputs.pages }}
    runs-on: windows-latest
    steps:
      - name: Keep the line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: python=3.11
          init-shell: bash
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest -q -n auto

  test-engines:
    runs-on: ubuntu-latest
    container: debian:12 # Ubuntu has no package firefox-esr.
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends \
            bzip2 ca-certificates firefox-esr git webkit2gtk-driver xvfb
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: python=3.11 geckodriver nodejs
          init-shell: bash
      - run: python -m pip install --editable ".[dev]"
      - run: NO_SKIPS=1 python -m pytest -q tests/web/test_engines.py

  build:
    if: ${{ !inputs.pages }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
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
          for game in $(python -c "from dosgames.games import GAMES; print(*GAMES, end='')"); do
            dist/"$game"* --replay "docs/replays/$game.json" --shots "shots/$game"
            test -s "shots/$game/$game-title.png"
            test -d "shots/$game/saves"
          done
          dist/dossaves* verify fixtures/archives/LH1.LZH
      - run: python -m tools.pack_release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/release/*

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: python=3.11 nodejs
          init-shell: bash
      - run: python -m pip install ".[build]"
      - run: python -m tools.build_web
      - run: python -m tools.pack_release
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/release/*
      - if: inputs.pages
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  pages:
    if: inputs.pages
    needs: [test-engines, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  publish:
    if: github.ref_type == 'tag'
    needs: [test-windows, test-engines, build, site]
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
