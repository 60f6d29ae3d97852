"""Prints each case's shortest time in microseconds: grounding.py llmground|langextract|json|dict CASES SECONDS

The last two are reread, by the form of its record. The peers are set up to be as fast as they can be, and
nothing that is done for them beforehand is timed.
"""

import gc
import json
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

Work = Callable[[], object]


def llmground(text: str, record: dict[str, Any]) -> Work:
    from llmground import matchers, verify

    # It has no option for this. The fuzzy tier is many times slower than all the rest.
    matchers._best_fuzzy_window = lambda *_: None
    return partial(verify, record, text)


def langextract(text: str, record: dict[str, Any]) -> Work:
    from langextract.core.data import Extraction
    from langextract.resolver import WordAligner

    extractions = [Extraction("value", str(value)) for value in values(record)]
    return partial(WordAligner().align_extractions, [extractions], text, enable_fuzzy_alignment=False)


def values(value: object) -> Iterator[object]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from values(part)
    elif value is not None and value != "" and not isinstance(value, bool):
        yield value


def printed(record: dict[str, Any]) -> dict[str, Any]:
    """Without the names of fields, which a peer would look for in vain."""
    return record | {"missing_fields": [], "evidence": [quote["source_text"] for quote in record.get("evidence", [])]}


def prepare(who: str, case: dict[str, Any]) -> Work:
    if peer := {"llmground": llmground, "langextract": langextract}.get(who):
        return peer(re.sub(" +", " ", case["text"]), printed(case["record"]))
    import reread

    record = json.dumps(case["record"]) if who == "json" else case["record"]
    options = {key: case[key] for key in ("partial", "locale", "today") if key in case}
    return lambda: reread.check(case["text"], record, case["spec"], **options).verdict


def main() -> None:
    who, file, seconds = sys.argv[1:]
    works = [prepare(who, case) for case in map(json.loads, Path(file).read_bytes().splitlines())]
    # Takes what the imports left out of the collector's way.
    gc.freeze()
    times, passes, end = [float("inf")] * len(works), 0, time.perf_counter() + float(seconds)
    while passes < 2 or time.perf_counter() < end:
        for at, work in enumerate(works):
            start = time.perf_counter()
            work()
            times[at] = min(times[at], (time.perf_counter() - start) * 1e6)
        passes += 1
    print(json.dumps(times))


if __name__ == "__main__":
    main()
