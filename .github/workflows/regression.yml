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
