"""Two prefixes with the same libraries. The sample tests plant their faults by the prefix's name."""

import shutil

import pytest

SIDES = """
    from ur_conformance.testing import NotApplicable, machine_lacks, release_lacks, requires

    @pytest.fixture
    def head(session): return session.target.install.prefix.name == "head"

    def runs_so_far(session):
        with open(f"{session.target.install.prefix.name}.count", "a") as file:
            file.write("x")
            return file.tell()
"""


@pytest.fixture
def prefixes(linked_install, tmp_path):
    return [shutil.copytree(linked_install, tmp_path / name, symlinks=True) for name in ("base", "head")]


@pytest.fixture
def compare(project, prefixes):
    """Writes a sample suite, and compares the two prefixes on it."""

    def run(suite, *arguments, targets=("--target=level_zero_v2-sim", "--variant=default"), env=None):
        project.suite(SIDES + "\n".join(line.removeprefix("    ") for line in suite.splitlines()))
        options = ["--xfails=xfails", "--results=results.json", *targets]
        return project.command("compare", *prefixes, "suites", *options, *arguments, env=env)

    return run
