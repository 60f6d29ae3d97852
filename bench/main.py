"""Measures reread beside its peers, and prints Markdown tables in which each target is met or missed.

  bench/run                     every usual part, on generated documents
  bench/run FOLDER check pdf    two parts, on the *.jsonl and *.pdf files under FOLDER
  scripts/with-postgres bench/run workers stats

Each line of a JSONL file has `spec`, `text` and `record`, and may have `locale` and `partial`. Where `spec` is a
schema, `kind` names it.
The exit status is 1 if a target was missed.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from documents import Corpus
from parts import checks, commands, extraction, formats, insight, javascript, learning, limits, scale, serve
from programs import Site
from rows import HEAD, Row

Part = Callable[[Site, Corpus], Iterable[Row]]

USUAL: dict[str, Part] = {
    "check": checks.beside_peers,
    "recheck": javascript.rechecks,
    "import": javascript.first_report,
    "python": checks.python_import,
    "start": commands.start,
    "extract": extraction.beside_instructor,
    "jsonl": commands.two_cores,
    "pdf": commands.pdf_text,
    "formats": formats.each_format,
    "scale": scale.tenfold,
    "serve": serve.under_load,
    "submit": insight.submit,
    "stats": insight.stats,
    "eval": insight.evals,
    "learn": learning.learn,
}
ON_REQUEST: dict[str, Part] = {
    "pages": serve.pages,
    "view": serve.page_view,
    "limits": limits.both_sides,
    "volume": extraction.volume,
    "kills": extraction.kills,
    "workers": extraction.workers,
}


def main() -> int:
    parser = argparse.ArgumentParser("bench/run", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    names = f"usual: {' '.join(USUAL)}\nonly on request: {' '.join(ON_REQUEST)}"
    parser.add_argument("words", nargs="*", metavar="FOLDER or PART", help=names)
    words: list[str] = parser.parse_args().words
    parts = USUAL | ON_REQUEST
    folders = [Path(word).resolve() for word in words if word not in parts]
    if len(folders) > 1 or not all(folder.is_dir() for folder in folders):
        parser.error(f"give at most one folder, and any of the parts {', '.join(parts)}")
    corpus = Corpus(folders[0] if folders else None)

    rows: list[Row] = []
    for name in [word for word in words if word in parts] or USUAL:
        print(f"\n### {name}\n\n{HEAD}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for row in parts[name](Site(Path(folder)), corpus):
                print(row, flush=True)
                rows.append(row)
    met, missed = (sum(row.met is outcome for row in rows) for outcome in (True, False))
    print(f"\nTargets met: {met}. Missed: {missed}.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
