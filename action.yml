name: Compare two Unified Runtime builds
description: Runs the conformance suite on two installs, and fails if the second is worse than the first.

inputs:
  base:
    description: The prefix of the build without the change.
    required: true
  head:
    description: The prefix of the build with the change.
    required: true
  targets:
    description: The targets to compare, with spaces or line breaks between them. By default, compare chooses.
  virtual-gpu:
    description: true fetches Intel's driver from the runner's apt mirror, for the virtual GPU's targets.
    default: "false"
  results:
    description: A file to write the results to, as JSON.
  markdown:
    description: A file to write the report to, as Markdown.
  arguments:
    description: Further arguments, such as pytest's. Quotes work as in a shell, but nothing is expanded.
  python:
    description: The interpreter to install the suite for, 3.11 or later.
    default: python3

# Inputs reach the scripts only through `env`, so that none of them can become shell code.
runs:
  using: composite
  steps:
    - name: Install ur-conformance
      shell: bash
      env:
        INPUT_PYTHON: ${{ inputs.python }}
      run: |
        "$INPUT_PYTHON" -m venv --clear "$RUNNER_TEMP/ur-conformance"
        "$RUNNER_TEMP/ur-conformance/bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Fetch the driver of the virtual GPU
      shell: bash
      env:
        INPUT_VIRTUAL_GPU: ${{ inputs.virtual-gpu }}
      run: |
        case "$INPUT_VIRTUAL_GPU" in
          true) "$RUNNER_TEMP/ur-conformance/bin/ur-conformance" driver install ;;
          false) ;;
          *) echo "::error::The input virtual-gpu must be true or false."; exit 2 ;;
        esac
    - name: Compare
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_HEAD: ${{ inputs.head }}
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_RESULTS: ${{ inputs.results }}
        INPUT_MARKDOWN: ${{ inputs.markdown }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
      run: |
        refuse() { echo "::error::$1"; exit 2; }
        [[ $INPUT_BASE && $INPUT_HEAD ]] || refuse "The inputs base and head must each name a prefix."
        words=$(xargs -r printf '%s\n' <<< "$INPUT_ARGUMENTS") || refuse "The input arguments has an unmatched quote."
        mapfile -t arguments < <(printf %s "$words")
        options=(${INPUT_RESULTS:+"--results=$INPUT_RESULTS"} ${INPUT_MARKDOWN:+"--markdown=$INPUT_MARKDOWN"})
        set -o noglob
        for target in $INPUT_TARGETS; do options+=("--target=$target"); done
        # With exec, the signal that cancels a job reaches the command.
        exec "$RUNNER_TEMP/ur-conformance/bin/ur-conformance" compare "$INPUT_BASE" "$INPUT_HEAD" "${options[@]}" "${arguments[@]}"
