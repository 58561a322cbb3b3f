name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # A run started by hand builds and tries the packages, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: .ci/run }
          - { os: windows-latest, command: scripts/test }
          - { os: macos-latest, command: scripts/test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.command }}

  site:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/package web
      - run: CHROMIUM=$(command -v google-chrome) scripts/try-package web
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots-web
          path: screenshots
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - name: Keep the site's .tar.xz, its .zip and their checksums
        uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: dist/*.*
          if-no-files-found: error

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux programs need a C library as new as the one that they are built with.
          - { platform: linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { platform: windows, os: ubuntu-24.04 }
          - { platform: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      # Without git, the checkout would be an archive, with no commit to date the packages by.
      - name: Give the container git and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git perl
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl --proto '=https' --tlsv1.2 --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
      - name: Fetch the site, which every package carries
        uses: actions/download-artifact@v8
        with:
          name: package-web
          path: dist
      - run: scripts/package ${{ matrix.platform }}
        env:
          APPLE_CERTIFICATE: ${{ matrix.platform == 'macos' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ matrix.platform == 'macos' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_SIGNING_IDENTITY: ${{ matrix.platform == 'macos' && secrets.APPLE_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ matrix.platform == 'macos' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ matrix.platform == 'macos' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ matrix.platform == 'macos' && secrets.APPLE_TEAM_ID || '' }}
      - run: rm dist/*-web.*
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.platform }}
          path: dist/*.*
          if-no-files-found: error

  trial:
    # It runs even if one system's package failed to build, so that the others are still tried.
    if: ${{ !cancelled() && needs.site.result == 'success' }}
    needs: [site, package]
    name: trial (${{ matrix.platform }})
    strategy:
      fail-fast: false
      matrix:
        include:
          # The trial uses Debian's lintian and Weston, and mounts folders in a Debian root.
          - { platform: linux, os: ubuntu-24.04, container: "debian:12" }
          - { platform: windows, os: windows-latest }
          - { platform: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container:
      # With no image, the job runs on the runner itself.
      image: ${{ matrix.container || '' }}
      options: --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: package-${{ matrix.platform }}
          path: dist
      - name: Fetch the site, to compare with the one that the package serves
        uses: actions/download-artifact@v8
        with:
          name: package-web
          path: dist
      - run: scripts/try-package ${{ matrix.platform }}
        # Less than the job's limit, which leaves time to keep the pictures of a trial that hangs.
        timeout-minutes: 35
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots-${{ matrix.platform }}
          path: screenshots/packages

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test, package, trial]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum --check SHA256SUMS-*.txt
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
