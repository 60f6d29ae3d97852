"""`reread extract` against the mock API: its cost beside Instructor's, at volume, and under faults and kills."""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from documents import TODAY, Corpus, invoice
from programs import BENCH, PEERS_PYTHON, Command, Cost, Site, get, reread
from rows import Row, duration, figure

CONCURRENCY = 8
# The mock puts each document's own number in place of $ID.
TEMPLATE = invoice(3, "$ID")
UNDER_FAULTS = 10_000


def mock(site: Site, faults: float = 0) -> AbstractContextManager[str]:
    return site.mock("--record", site.write("record.json", json.dumps(TEMPLATE["record"])), "--faults", str(faults))


def prepared(site: Site, documents: int, db: str) -> Command:
    """Writes so many invoices, and gives the command that extracts them."""
    if not (site.folder / f"in{documents}").exists():
        for name in (f"HF-{number:06}" for number in range(documents)):
            site.write(f"in{documents}/{name}.txt", TEMPLATE["text"].replace("$ID", name))
    options = f"--spec invoice --today {TODAY} --concurrency {CONCURRENCY} --backoff 5 --db {db}"
    return reread(f"extract in{documents} {options}")


def each(cost: Cost, documents: int) -> str:
    return f"{duration(cost.cpu_ms / documents)} of CPU a document, {cost.mib:.0f} MiB"


def beside_instructor(site: Site, _: Corpus) -> Iterator[Row]:
    documents, our_runs, their_runs = 1000, [], []
    with mock(site):
        for run in range(3):
            our_runs.append(site.cost(prepared(site, documents, f"{run}.db")))
            process = site.cost([PEERS_PYTHON, BENCH / "peers/instructor_loop.py", f"in{documents}"])
            their_runs.append(Cost(process.ms, float(site.read()), process.mib))
    ours, theirs = Cost.least(our_runs), Cost.least(their_runs)
    cpu, memory = ours.cpu_ms / theirs.cpu_ms, ours.mib / theirs.mib
    yield Row(
        f"`extract`, {documents:,} invoices, store included",
        f"{each(ours, documents)}: {figure(cpu)} and {figure(memory)} of Instructor's",
        f"Instructor {each(theirs, documents)}",
        "half of each",
        max(cpu, memory) <= 0.5,
    )


def volume(site: Site, _: Corpus) -> Iterator[Row]:
    documents = 100_000
    with mock(site):
        extract, batch = prepared(site, documents, "direct.db"), [*prepared(site, documents, "batch.db"), "--batch"]
        for what, command in (("", extract), (" again, from the store", extract), (" with `--batch`", batch)):
            yield Row(f"`extract` of {documents:,} invoices{what}", each(site.cost(command), documents))


def kills(site: Site, _: Corpus) -> Iterator[Row]:
    with mock(site, faults=0.2) as url:
        extract = prepared(site, UNDER_FAULTS, "reread.db")
        for share in (0.25, 0.5, 0.75):
            kill_at(site.start(extract), url, share)
        site.start(extract, "last").wait()
        yield aftermath(site, url, "reread.db", "on SQLite, killed three times", ["last"], kills=3)


def workers(site: Site, _: Corpus) -> Iterator[Row]:
    db = site.new_postgres() or sys.exit("this part runs under scripts/with-postgres")
    with mock(site, faults=0.2) as url:
        extract = prepared(site, UNDER_FAULTS, db)
        doomed, *others = (site.start(extract, output) for output in ("first", "second", "third"))
        kill_at(doomed, url, 0.4)
        for worker in others:
            worker.wait()
        yield aftermath(site, url, db, "three workers on PostgreSQL, one killed", ["second", "third"], kills=1)


def kill_at(worker: subprocess.Popen[bytes], url: str, share: float) -> None:
    while get(f"{url}/counts")["answered"] < UNDER_FAULTS * share:
        if worker.poll() is not None:
            sys.exit("reread ended before it could be killed")
        time.sleep(0.02)
    worker.kill()
    worker.wait()


def is_complete(output: str, key: str) -> bool:
    """Whether the output has one accepted line for each document, with that document's own record."""
    seen: Counter[str] = Counter()
    for line in map(json.loads, output.splitlines()):
        name = Path(line[key]).stem
        seen[name] += 1 if line["status"] == "accepted" and line["record"]["invoice_number"] == name else 2
    return len(seen) == UNDER_FAULTS and set(seen.values()) == {1}


def aftermath(site: Site, url: str, db: str, what: str, outputs: list[str], kills: int) -> Row:
    site.cost(reread(f"export --all --db {db}"))
    complete = is_complete(site.read(), "path") and all(is_complete(site.read(name), "id") for name in outputs)
    seen, in_flight = get(f"{url}/counts"), kills * CONCURRENCY
    repeated = seen["answered"] - UNDER_FAULTS
    return Row(
        f"{UNDER_FAULTS:,} invoices, {seen['faults']:,} faults, {what}",
        f"{'one outcome each' if complete else 'outcomes lost or doubled'}; {repeated} calls repeated",
        "",
        f"one each; at most {in_flight}",
        complete and repeated <= in_flight and seen["refused"] == 0,
    )
