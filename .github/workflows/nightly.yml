# Every step is a command that also runs on one machine: see docs/nightly.md.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - id: plan
        run: |
          matrix=$(ur-conformance nightly matrix)
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"
        # Each repository variable that is set adds a job on a self-hosted runner.
        env:
          UR_HARDWARE_LEVEL_ZERO_V1: ${{ vars.UR_HARDWARE_LEVEL_ZERO_V1 }}
          UR_HARDWARE_LEVEL_ZERO_V2: ${{ vars.UR_HARDWARE_LEVEL_ZERO_V2 }}
          UR_HARDWARE_CUDA: ${{ vars.UR_HARDWARE_CUDA }}
          UR_HARDWARE_HIP: ${{ vars.UR_HARDWARE_HIP }}
          UR_HARDWARE_NATIVE_CPU: ${{ vars.UR_HARDWARE_NATIVE_CPU }}

  cell:
    name: ${{ matrix.target }} on ${{ matrix.install }}
    needs: plan
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m venv .venv && .venv/bin/python -m pip install -e .
      - run: .venv/bin/ur-conformance nightly cell --release "$INSTALL" --target "$TARGET"
        env:
          INSTALL: ${{ matrix.install }}
          TARGET: ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results-${{ strategy.job-index }}
          path: build/nightly/results
          overwrite: true

  publish:
    needs: [plan, cell]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - uses: actions/download-artifact@v4
        with:
          pattern: results-*
          merge-multiple: true
          path: build/nightly/results
      - name: Fetch the night before
        uses: actions/cache/restore@v4
        with:
          path: build/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - run: ur-conformance nightly publish --matrix "$MATRIX"
        env:
          MATRIX: ${{ needs.plan.outputs.matrix }}
      - name: Keep this night for the next
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-pages-artifact@v3
        if: ${{ !cancelled() }}
        with:
          path: build/nightly/site
      - id: deploy
        if: ${{ !cancelled() }}
        uses: actions/deploy-pages@v4
