"""Fails if a folder of core or of the host uses one that docs/architecture.md lists after it, or is not listed."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = ("validator-core/src", "host/src")


def listed(source: str) -> list[str]:
    """The names in the first column of the table that this folder heads."""
    table = (ROOT / "docs/architecture.md").read_text().split(f"| In `{source}` |")[1].split("\n\n")[0]
    return [name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)", row.split("|")[1])]


def homes(source: str) -> dict[str, str]:
    """The folder of each name that lib.rs offers from the crate's root."""
    exports = re.findall(r"^pub use (\w+)::(.+);", (ROOT / source / "lib.rs").read_text(), re.MULTILINE)
    return {name: folder for folder, names in exports for name in re.findall(r"\w+", names)}


def used(code: str) -> Iterator[str]:
    """The first step of each path that starts with `crate::`, outside comments and tests."""
    code = re.sub(r"//.*", "", code.split("#[cfg(test)]\nmod tests {")[0])
    yield from re.findall(r"\bcrate::(\w+)", code)
    for group in re.findall(r"\bcrate::\{([^;]*)\};", code):
        while "{" in group:
            group = re.sub(r"\{[^{}]*\}", "", group)
        yield from re.findall(r"(?:^|,)\s*(\w+)", group)


def faults(source: str) -> Iterator[str]:
    order, home = listed(source), homes(source)
    for file in sorted((ROOT / source).rglob("*.rs")):
        own = file.relative_to(ROOT / source).parts[0].removesuffix(".rs")
        if own in order:
            others = {home.get(name, name) for name in used(file.read_text())}
            later = sorted(others.intersection(order[order.index(own) + 1 :]))
            yield from (f"{file.relative_to(ROOT)} uses `{name}`, which comes after `{own}`" for name in later)
        elif own not in ("lib", "main"):
            yield f"{file.relative_to(ROOT)}: `{own}` is not in docs/architecture.md"


if __name__ == "__main__":
    sys.exit("\n".join(fault for source in SOURCES for fault in faults(source)) or None)
