name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/setup-python@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: ci
          create-args: gxx=16
      - run: .ci/run
        # A login shell, to find micromamba and GCC 16.
        shell: bash -el {0}
