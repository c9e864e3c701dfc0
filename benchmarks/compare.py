"""Times `compare`: the whole command, and its first regression. The aims are 90 s and 20 s on two cores.

python benchmarks/compare.py [BASE HEAD...]

With no prefixes, each HEAD is the installed release with one byte added to one adapter's library.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ur_bindings import find_install


def with_one_change(install, library, prefix):
    (prefix / "lib").mkdir(parents=True)
    (prefix / "include").symlink_to(install.prefix / "include")
    for path in install.loader.parent.iterdir():
        if path != library:
            (prefix / "lib" / path.name).symlink_to(path)
    (prefix / "lib" / library.name).write_bytes(library.read_bytes() + b"\0")
    return prefix


def measure(base, head):
    command = [sys.executable, "-m", "ur_conformance", "compare", base, head]
    started, first = time.perf_counter(), "none"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            if line.startswith("WORSE after") and first == "none":
                first = f"after {time.perf_counter() - started:.1f} s"
    print(f"{Path(head).name}: {time.perf_counter() - started:.1f} s; first regression: {first}")
    print(f"  {line.strip()}", flush=True)


def main(base=None, *heads):
    with tempfile.TemporaryDirectory() as scratch:
        if base is None:
            install = find_install()
            libraries = sorted(install.loader.parent.glob("libur_adapter_level_zero*.so.0"))
            base = install.prefix
            heads = [with_one_change(install, each, Path(scratch, each.name)) for each in libraries]
        for head in heads:
            measure(base, head)


if __name__ == "__main__":
    main(*sys.argv[1:])
