name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  nightly:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    container:
      image: debian:12
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: crosscheck-campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - run: ci/nightly crosscheck-campaign 2h test-results
      # A night with a finding fails, and that is the campaign most worth keeping.
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: crosscheck-campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: nightly
          path: |
            test-results
            crosscheck-campaign/*/findings
