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
    # The scripts install Debian's packages. A later Rust may have new lints, which would be errors.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$PWD" && rustup component add clippy rustfmt
      - if: github.ref_type != 'tag'
        run: .ci/run && .ci/release
      - if: github.ref_type == 'tag'
        run: .ci/full run systems browsers mutants fuzz release wine
      - uses: actions/upload-artifact@v7
        with:
          name: archives-linux
          path: dist
          if-no-files-found: error
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo test && cargo build --release --locked

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo test && .ci/release macos
      - uses: actions/upload-artifact@v7
        with:
          name: archives-macos
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archives-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # A job of its own, so that a repository without Pages still gets its release.
  page:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
