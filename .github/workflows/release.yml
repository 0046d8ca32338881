# For a tag: builds the command and the module, and attaches them to a release of that name.
name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update --target "$TARGET"
      - run: cargo +stable build --release --locked -p ninefold --target "$TARGET"
      - name: Try it, and pack it with its licences
        run: |
          name=ninefold-$TARGET
          program=ninefold
          [[ $RUNNER_OS != Windows ]] || program=ninefold.exe
          mkdir -p "target/archives/$name"
          cp "target/$TARGET/release/$program" LICENSE-MIT LICENSE-APACHE crates/cli/licences.txt "target/archives/$name"
          cd target/archives
          "$name/$program" generate --level hard | "$name/$program" solve
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$name.zip" "$name"; else tar -czf "$name.tar.gz" "$name"; fi
          rm -r "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: target/archives/*
          if-no-files-found: error

  module:
    # This image has Chromium, and conda, which the scripts take binaryen from.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Allow Chromium's sandbox, which Ubuntu blocks for a browser that it did not package
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/build-module
      - run: scripts/test-module
      - uses: actions/upload-artifact@v7
        with:
          name: release-module
          path: target/npm/*.tgz
          if-no-files-found: error

  release:
    needs: [test, command, module]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Make the release, or add to one that was made by hand
        run: |
          if gh release view "$GITHUB_REF_NAME" &>/dev/null; then
            gh release upload "$GITHUB_REF_NAME" files/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
