"""How long `reread learn` takes, and how much longer a check takes under what it wrote."""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import fmean

from documents import Corpus, Json
from parts.checks import SECONDS, shortest
from programs import BENCH, STOPWATCH, Command, Site, reread
from rows import Row, duration, figure

EXAMPLES = 30
LEARN = reread("learn --spec spec.json --jsonl examples.jsonl --out learned.json")


def different(cases: list[Json], count: int) -> list[Json]:
    """Examples with the same text count once, so each gets a line of its own."""
    return [case | {"text": f"{case['text']}\n\n{at}"} for at, case in enumerate(islice(cycle(cases), count))]


def learn(site: Site, corpus: Corpus) -> Iterator[Row]:
    for name, cases in corpus.sets().items():
        if len(cases) < EXAMPLES:
            continue
        spec = cases[0]["spec"]
        site.write("spec.json", json.dumps({"x-extends": spec} if isinstance(spec, str) else spec))
        (site.folder / "learned.json").unlink(missing_ok=True)
        for count in (1000, EXAMPLES):
            site.write_lines("examples.jsonl", different(cases, count))
            [cost] = site.least_costs([LEARN], rounds=2)
            yield Row(f"Learning from {count:,} {name}", f"{duration(cost.ms)}, {figure(cost.mib)} MiB")

        rest, learned = cases[EXAMPLES:] or cases, json.loads(site.read("learned.json"))
        files = [site.write_lines("plain.jsonl", rest)]
        files.append(site.write_lines("learned.jsonl", [case | {"spec": learned} for case in rest]))
        runtimes: dict[str, list[Command]] = {
            "wasmtime": [[STOPWATCH, "wasmtime", file, SECONDS] for file in files],
            "Node": [["node", BENCH / "js/checks.js", "reread", file, "0.8"] for file in files],
        }
        for runtime, commands in runtimes.items():
            before, after = map(fmean, shortest(site, commands))
            ours = f"{duration(after)}: {figure(after / before)} times"
            yield Row(f"A check after that, {runtime}", ours, duration(before), "at most 1.5", after <= 1.5 * before)
