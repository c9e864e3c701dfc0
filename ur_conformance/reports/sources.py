"""The `source` of a manifest entry, where it is the address of a line at a named commit."""

import re

_PERMALINK = re.compile(
    r"https://github\.com/[\w.-]+/(?P<repository>[\w.-]+)/blob/(?P<commit>[0-9a-f]{7,40})/(?P<path>[\w./+-]+)"
    r"#L(?P<line>\d+)",
    re.ASCII,
)


def place_of(source: str) -> str | None:
    """None for any other text, which is then shown as it is and never as a link."""
    found = _PERMALINK.fullmatch(source)
    return found and "{repository}@{commit:.9} {path}:{line}".format_map(found.groupdict())
