# Every step is a command that also runs on one machine: see docs/nightly.md.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      new-baseline:
        description: Start afresh where a baseline is lost
        type: boolean

permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      hosted: ${{ steps.plan.outputs.hosted }}
      hardware: ${{ steps.plan.outputs.hardware }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - id: plan
        run: |
          matrix=$(ur-conformance nightly matrix)
          {
            echo "matrix=$matrix"
            echo "hosted=$(jq -c '.include |= map(select(.runner[0] != "self-hosted"))' <<< "$matrix")"
            echo "hardware=$(jq -c '.include |= map(select(.runner[0] == "self-hosted"))' <<< "$matrix")"
          } >> "$GITHUB_OUTPUT"
        env:
          # If this is set, the archive is fetched to see which adapters it has.
          UR_ARCHIVE: ${{ vars.UR_ARCHIVE }}
          UR_ARCHIVE_TARGETS: ${{ vars.UR_ARCHIVE_TARGETS }}
          # Each of these repository variables that is set adds a job on a self-hosted runner.
          UR_HARDWARE_LEVEL_ZERO_V1: ${{ vars.UR_HARDWARE_LEVEL_ZERO_V1 }}
          UR_HARDWARE_LEVEL_ZERO_V2: ${{ vars.UR_HARDWARE_LEVEL_ZERO_V2 }}
          UR_HARDWARE_CUDA: ${{ vars.UR_HARDWARE_CUDA }}
          UR_HARDWARE_HIP: ${{ vars.UR_HARDWARE_HIP }}
          UR_HARDWARE_NATIVE_CPU: ${{ vars.UR_HARDWARE_NATIVE_CPU }}

  hosted:
    name: ${{ matrix.name }}
    needs: plan
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.hosted) }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps: &cell
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v3
        if: ${{ matrix.platform }}
      - name: Install what the archive's libumf needs
        if: ${{ matrix.install == 'archive' && matrix.runner[0] != 'self-hosted' }}
        run: sudo apt-get update && sudo apt-get install -y libhwloc15
      - run: python -m venv .venv && .venv/bin/python -m pip install -e .
      # With exec, the signal that cancels a job reaches the command.
      # A cell writes its annotations, but no summary: `publish` writes one for all cells.
      - run: >-
          GITHUB_STEP_SUMMARY= exec .venv/bin/ur-conformance nightly cell --release "$INSTALL" --target "$TARGET"
          ${PLATFORM:+--platform "$PLATFORM"}
        env:
          INSTALL: ${{ matrix.install }}
          TARGET: ${{ matrix.target }}
          PLATFORM: ${{ matrix.platform }}
          UR_ARCHIVE: ${{ vars.UR_ARCHIVE }}
      - uses: actions/upload-artifact@v7
        if: ${{ always() }}
        with:
          name: results-${{ matrix.name }}
          path: build/nightly/results
          overwrite: true

  hardware:
    name: ${{ matrix.name }}
    needs: plan
    if: ${{ fromJSON(needs.plan.outputs.hardware).include[0] }}
    # Tonight's cell replaces one that is still waiting for its runner.
    concurrency:
      group: nightly-${{ matrix.name }}
      cancel-in-progress: true
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.hardware) }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps: *cell

  publish:
    # Not `hardware`: a job for a runner that is offline stays queued for a day.
    needs: [plan, hosted]
    concurrency: nightly-publish
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    permissions:
      actions: read
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - name: Wait for the hardware cells that have a runner
        if: ${{ fromJSON(needs.plan.outputs.hardware).include[0] }}
        timeout-minutes: 270
        continue-on-error: true
        # Two quiet looks in a row, since one runner may be between two cells.
        run: |
          quiet=0
          while [ "$quiet" -lt 2 ]; do
            sleep 60
            running=$(gh api --paginate "repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID/jobs" \
              --jq '.jobs[] | select(.status == "in_progress" and any(.labels[]; . == "self-hosted")) | .id')
            if [ -n "$running" ]; then quiet=0; else quiet=$((quiet + 1)); fi
          done
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          merge-multiple: true
          path: build/nightly/results
      - name: Fetch the night before
        uses: actions/cache/restore@v6
        with:
          path: build/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: |
            nightly-${{ github.run_id }}-
            nightly-
      # A re-run has the same run id, and so is compared with the night before, not with its first attempt.
      - run: >-
          ur-conformance nightly publish --matrix "$MATRIX" --night "$GITHUB_RUN_ID"
          ${{ github.run_number != 1 && '--expect-baseline' || '' }}
          ${{ inputs.new-baseline && '--new-baseline' || '' }}
        env:
          MATRIX: ${{ needs.plan.outputs.matrix }}
      - name: Keep this night for the next
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v6
        with:
          path: build/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-pages-artifact@v5
        if: ${{ !cancelled() }}
        with:
          # An earlier attempt's artifact stays, and two of one name are refused.
          name: pages-${{ github.run_attempt }}
          path: build/nightly/site
      - id: deploy
        if: ${{ !cancelled() }}
        uses: actions/deploy-pages@v5
        with:
          artifact_name: pages-${{ github.run_attempt }}
