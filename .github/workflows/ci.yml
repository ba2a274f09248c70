name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # The scripts install Debian's packages.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$PWD" && rustup component add clippy rustfmt
      - if: github.ref_type != 'tag'
        run: .ci/run && .ci/release
      - if: github.ref_type == 'tag'
        run: .ci/full run systems browsers mutants fuzz release wine
      - uses: actions/upload-artifact@v4
        with:
          name: archives-linux
          path: dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && cargo test && cargo build --release --locked

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && cargo test && .ci/release macos
      - uses: actions/upload-artifact@v4
        with:
          name: archives-macos
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archives-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
