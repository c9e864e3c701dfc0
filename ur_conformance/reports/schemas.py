"""JSON Schemas of the file formats. `python -m ur_conformance.reports.schemas DIR` writes them."""

import json
import sys
from pathlib import Path

import msgspec

from ur_conformance.base import files
from ur_conformance.config.adapters import ConfigFile
from ur_conformance.manifests.entries import Common, Entry
from ur_conformance.manifests.observed import ObservedFile
from ur_conformance.results.bench import Bench
from ur_conformance.results.records import FORMAT, Results

_FORMATS = {
    "adapters": ConfigFile,
    "bench": Bench,
    "common": Common,
    "manifest": list[Entry],
    "observed": ObservedFile,
    "results": Results,
}


def schemas() -> dict[str, str]:
    """The JSON Schema of each of the project's file formats, as text, by the name of the schema's file."""
    texts = {}
    for name, record in _FORMATS.items():
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": f"ur-conformance {name} file, format {FORMAT if record is Results else files.FORMAT}",
            **msgspec.json.schema(record),
        }
        texts[f"{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return texts


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
