name: Build the app
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, program: dist/Evenfield/evenfield-cli.exe, package: "dist/*-setup.exe" }
          - { os: macos-15, program: dist/Evenfield.app/Contents/MacOS/evenfield, package: "dist/*.dmg" }
          - { os: macos-15-intel, program: dist/Evenfield.app/Contents/MacOS/evenfield, package: "dist/*.dmg" }
          - { os: ubuntu-24.04, program: dist/Evenfield/evenfield, package: "dist/*.tar.gz" }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/system-packages
      - if: runner.os == 'Windows'
        run: choco install innosetup --no-progress
      - run: python packaging/build.py --installer
      - name: Open every page in the built app
        shell: bash
        run: ${{ matrix.program }} tour -o tour
      - uses: actions/upload-artifact@v4
        with:
          name: evenfield-${{ matrix.os }}
          path: ${{ matrix.package }}
          if-no-files-found: error
