"""The npm package: rechecks in Chromium, and import to first report in Node and in workerd."""

import json
from collections.abc import Iterator
from statistics import median

from documents import Corpus, invoice
from programs import BENCH, Site
from rows import Row, duration, percentile


def timed(site: Site, runtime: str, runs: list[dict[str, object]]) -> list[list[float]]:
    times: list[list[float]] = site.answer(["node", BENCH / "js/run.js", runtime, site.write("runs", json.dumps(runs))])
    return times


def rechecks(site: Site, _: Corpus) -> Iterator[Row]:
    kinds = [(10, True), (100, False), (100, True), (1000, True)]
    runs = [invoice(rows) | {"wrong": wrong, "count": 1000 if rows == 100 else 200} for rows, wrong in kinds]
    for (rows, wrong), times in zip(kinds, timed(site, "chromium", runs), strict=True):
        what = f"Chromium, {rows:,} lines, {'one amount wrong' if wrong else 'right record'}"
        tail = percentile(times, 0.99)
        ours = f"median {duration(median(times))}, p99 {duration(tail)}"
        yield Row(what, ours, "", "p99 under 1 ms", tail < 1) if rows == 100 else Row(what, ours)


def first_report(site: Site, _: Corpus) -> Iterator[Row]:
    for runtime in ("node", "workerd"):
        [times] = timed(site, runtime, [invoice(5)])
        ours = f"median {duration(median(times))}, best {duration(min(times))}"
        yield Row(f"Import to first report, {runtime}", ours, "", "under 15 ms", median(times) < 15)
