name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      # The snapshots and the fixtures must keep their line endings on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: .ci/run
        shell: bash

  archives:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
            targets: x86_64-unknown-linux-musl x86_64-pc-windows-gnu
          - system: macos-latest
            targets: aarch64-apple-darwin
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: .ci/release ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/magic-square-*

  release:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum magic-square-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md." magic-square-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
