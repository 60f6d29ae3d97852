"""Whole processes: `reread check`, `check --jsonl` and `text`."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from documents import TODAY, Corpus, dense_pdf, form, invoice
from parts.checks import SECONDS, shortest
from programs import BENCH, PEERS_PYTHON, REREAD, STOPWATCH, Command, Cost, Site, reread
from rows import Row, duration, figure


def start(site: Site, _: Corpus) -> Iterator[Row]:
    site.warm_cache()
    example = invoice(5)
    site.write("invoice.txt", example["text"])
    site.write("record.json", json.dumps(example["record"]))
    check = reread(f"check invoice.txt record.json --spec invoice --today {TODAY}")
    examples = BENCH.parent / "examples"
    check_pdf: Command = [REREAD, "check", examples / "invoice.pdf", examples / "invoice.json", "--spec", "invoice"]
    imports = ("import instructor", "from instructor import from_anthropic; import anthropic")
    pythons: list[Command] = [[PEERS_PYTHON, "-c", line] for line in imports]
    text, pdf, bare, ready = site.least_costs([check, check_pdf, *pythons], rounds=5)
    beside = f"Python importing Instructor {duration(bare.ms)}; with its Anthropic client {duration(ready.ms)}"
    for what, cost in (("text", text), ("a PDF", pdf)):
        ours = f"{duration(cost.ms)}: {figure(ready.ms / cost.ms)} times faster"
        met = cost.ms < 20 and ready.ms / cost.ms >= 50
        yield Row(f"`reread check` of {what}, warm cache", ours, beside, "under 20 ms, and 50 times", met)

    cold = Cost.least([site.cost(["env", f"REREAD_CACHE_DIR={site.folder}/cache{at}", *check]) for at in range(3)])
    yield Row("The same of text, cold cache", f"{duration(cold.ms)}, {cold.mib:.0f} MiB")

    specs = {"`invoice`": example, **{f"a schema of {size:,} fields": form(size) for size in (100, 1000, 10_000)}}
    [times] = shortest(site, [[STOPWATCH, "specs", site.write_lines("specs.jsonl", specs.values()), SECONDS]])
    for name, time in zip(specs, times, strict=True):
        yield Row(f"Loading {name}, and its first check", duration(time))


def two_cores(site: Site, corpus: Corpus) -> Iterator[Row]:
    site.warm_cache()
    cores = [str(core) for core in sorted(os.sched_getaffinity(0))]
    cases = [case for cases in corpus.sets().values() for case in cases]
    cases *= 8000 // len(cases) + 1
    check = reread(f"check --jsonl {site.write_lines('cases.jsonl', cases)}")
    pinned: list[Command] = [["taskset", "-c", ",".join(cores[:count]), *check] for count in (1, 2)]
    one, two = site.least_costs(pinned, rounds=5, worst_status=1)
    ours, beside = f"{duration(two.ms)}: {figure(one.ms / two.ms)} times", f"one core {duration(one.ms)}"
    yield Row(f"`check --jsonl`, {len(cases):,} lines, two cores", ours, beside, "1.8 times", one.ms / two.ms >= 1.8)


def pdf_text(site: Site, corpus: Corpus) -> Iterator[Row]:
    yield compare_pdfs(site, f"{len(corpus.pdfs())} PDF invoices", corpus.pdfs())
    for pages in (100, 1000):
        (site.folder / "dense.pdf").write_bytes(dense_pdf(pages))
        yield compare_pdfs(site, f"{pages:,} dense pages", [site.folder / "dense.pdf"])


def compare_pdfs(site: Site, what: str, pdfs: list[Path]) -> Row:
    ours, theirs, found, printed = [], [], 0, 0
    for pdf in pdfs:
        commands: list[Command] = [[REREAD, "text", pdf], ["pdftotext", "-layout", pdf, "-"]]
        words = []
        for command in commands:
            site.cost(command)
            words.append(Counter(site.read().split()))
        found, printed = found + (words[0] & words[1]).total(), printed + words[1].total()
        our_cost, their_cost = site.least_costs(commands, rounds=4)
        ours.append(our_cost.ms)
        theirs.append(their_cost.ms)
    slower = sum(our > their for our, their in zip(ours, theirs, strict=True))
    summary = f"{duration(fmean(ours))} a file, slower on {slower}; {found / printed:.2%} of its words"
    return Row(what, summary, f"`pdftotext -layout` {duration(fmean(theirs))}", "no slower", slower == 0)
