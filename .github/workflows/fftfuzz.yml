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

  fuzz:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    # Set the repository variable FUZZ_RUNNER to the label of a self-hosted runner to fuzz its GPU.
    runs-on: ${{ vars.FUZZ_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ci/setup
      - run: cargo run --release --locked -- fuzz --time 30m --shrink-time 30m --out out
      - name: Job summary
        if: ${{ !cancelled() && hashFiles('out/reports/*/summary.md') != '' }}
        run: cat out/reports/*/summary.md >>"$GITHUB_STEP_SUMMARY"
      - name: Reports and bundles
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: fftfuzz-nightly
          path: out
