name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    # The shipped firmware image is compared with what Debian 12's avr-gcc builds.
    container:
      image: node:22-bookworm
      # Chromium's sandbox and the udev suite need namespaces.
      options: --init --shm-size=2g --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # For Windows' Node and actionlint, which Debian lacks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci
      - name: Lint and run every suite
        run: bash .ci/run
      - run: npm run dist
        # Optional, among the repository's variables: they name the deb's maintainer.
        env:
          DEBFULLNAME: ${{ vars.DEBFULLNAME }}
          DEBEMAIL: ${{ vars.DEBEMAIL }}
      - uses: actions/upload-artifact@v4
        with:
          name: installers-linux
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-linux
          path: test-results

  # Without the suites whose tools are for Linux.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            installers: dist/*.exe
          - system: macos
            installers: dist/*.dmg
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    defaults:
      run:
        # PowerShell can hand the | in a pattern to cmd.exe unquoted.
        shell: bash
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - run: npm run build
      - run: npx vitest run --project=unit
      - run: npx playwright test --project=electron --project=installed --grep-invert="@pty|@avr|@dfu"
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.system }}
          path: ${{ matrix.installers }}
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.system }}
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Check that the tag is the app's version
        run: ls "funkit-battleships_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Publish the installers, with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum funkit-battleships* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes funkit-battleships* SHA256SUMS
