name: regression

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  regression:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # The sandbox's tests need namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: ci/regression test-results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: junit
          path: test-results

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    steps:
      # ci/lint asks git for the files, and micromamba for buildifier, actionlint and clang-tidy.
      - run: apt-get update && apt-get install -y git ca-certificates && git config --global safe.directory '*'
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ci/lint
