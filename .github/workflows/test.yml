# Runs the tests for a pull request, and for the workflows that publish.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # This image has Chromium, and conda, which the scripts take Trunk and binaryen from.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/ninefold
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - name: Allow Chromium's sandbox, which Ubuntu blocks for a browser that it did not package
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test --all
        env:
          CARGO_INCREMENTAL: 0
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-of-failures
          path: target/failures
          if-no-files-found: ignore
