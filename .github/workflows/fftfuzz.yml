name: fftfuzz

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: ci/test

  windows:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ci/windows lint
      - run: ci/windows

  # The runner has no OpenCL driver, so this builds with Microsoft's tools and tests what needs none.
  windows-native:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked
      - run: cargo test --locked --package fftfuzz-referee
      - run: 'cargo test --locked --package fftfuzz --lib os::'

  release:
    if: github.ref_type == 'tag'
    needs: [test, windows]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: PATH="$PATH:$CONDA/bin" ci/dist
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  fuzz:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    # Set the repository variable FUZZ_RUNNER to the label of a self-hosted runner to fuzz its GPU.
    runs-on: ${{ vars.FUZZ_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: ci/setup
      # Exit code 1 is a finding, which the merge reports once for all shards.
      - run: >-
          cargo run --release --locked -- fuzz --library clfft --library vkfft --time 30m --shrink-time 30m
          --seed "$GITHUB_RUN_NUMBER" --shard ${{ matrix.shard }}/${{ strategy.job-total }} --out out
          || test $? -eq 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: out

  merge:
    needs: fuzz
    if: ${{ !cancelled() && needs.fuzz.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: out
      - run: cargo run --release --locked -- report out/shard-*/reports/* --out out
      - name: Job summary
        if: ${{ !cancelled() && hashFiles('out/reports/*/summary.md') != '' }}
        run: cat out/reports/*/summary.md >>"$GITHUB_STEP_SUMMARY"
      - name: Reports and bundles
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: fftfuzz-nightly
          path: out
