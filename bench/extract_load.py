#!/usr/bin/env python3
"""Load and fault runs of `reread extract` against the mock API, on generated invoices.

    cargo build --release && cargo build --workspace --bin mock-api
    bench/extract_load.py kills                              # 20% faults and three kills, on SQLite
    scripts/with-postgres bench/extract_load.py workers      # the same with three workers, one of them killed
    bench/extract_load.py cost --documents 100000            # peak memory, and CPU for each document

It prints its figures as JSON, and exits 1 if a document has not exactly one outcome or too many calls were repeated.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "target"
INVOICE = """Invoice number: {id}
Larkspur Ceramics Ltd
Invoice date: 2026-03-16
Due date: 2026-04-15
Bill to: Tern Street Cafe

Description        Qty   Unit price     Amount
Stoneware mugs      24         6.50     156.00
Serving bowls        6        18.00     108.00
Espresso cups       12         4.25      51.00

Subtotal                                315.00
Tax                                      25.20
Total                               USD 340.20
"""
ROWS = [("Stoneware mugs", 24, 6.5, 156), ("Serving bowls", 6, 18, 108), ("Espresso cups", 12, 4.25, 51)]
RECORD = {
    "invoice_number": "$ID",
    "invoice_date": "2026-03-16",
    "due_date": "2026-04-15",
    "currency": "USD",
    "vendor_name": "Larkspur Ceramics Ltd",
    "customer_name": "Tern Street Cafe",
    "line_items": [dict(zip(("description", "quantity", "unit_price", "amount"), row, strict=True)) for row in ROWS],
    "subtotal": 315,
    "tax": 25.2,
    "calculated_total": 340.2,
    "stated_total": 340.2,
    "total_discrepancy_detected": False,
    "conflict_detected": False,
    "missing_fields": [],
    "evidence": [],
}

Figures = dict[str, float | bool]


@dataclass
class Site:
    """A folder of invoices, and a mock that knows their records."""

    args: argparse.Namespace
    folder: Path
    url: str

    def reread(self, output: str, *arguments: str) -> subprocess.Popen[bytes]:
        environment = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": "dummy-key", "HOME": str(Path.home())}
        command = [self.args.reread.resolve(), *arguments, "--db", self.args.db]
        with (self.folder / output).open("wb") as lines:
            return subprocess.Popen(command, cwd=self.folder, env=environment, stdout=lines)

    def extract(self, output: str) -> subprocess.Popen[bytes]:
        options = f"--spec invoice --today 2027-01-01 --concurrency {self.args.concurrency} --backoff 5"
        return self.reread(output, "extract", "in", *options.split(), *(["--batch"] if self.args.batch else []))

    def counts(self) -> dict[str, int]:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.url}/counts") as response:
            counts: dict[str, int] = json.load(response)
        return counts

    def kill_at(self, worker: subprocess.Popen[bytes], share: float) -> None:
        while self.counts()["answered"] < self.args.documents * share:
            if worker.poll() is not None:
                sys.exit("reread ended before it could be killed")
            time.sleep(0.02)
        worker.kill()
        worker.wait()

    def is_complete(self, output: str, key: str) -> bool:
        """Whether the output has one accepted line for each document, with that document's own record."""
        seen: Counter[str] = Counter()
        with (self.folder / output).open() as lines:
            for line in map(json.loads, lines):
                name = Path(line[key]).stem
                seen[name] += 1 if line["status"] == "accepted" and line["record"]["invoice_number"] == name else 2
        return len(seen) == self.args.documents and set(seen.values()) == {1}

    def verdict(self, outputs: list[str], kills: int) -> Figures:
        self.reread("export", "export", "--all").wait()
        counts, allowed = self.counts(), kills * self.args.concurrency
        complete = all(self.is_complete(output, "id") for output in outputs) and self.is_complete("export", "path")
        repeated = counts["answered"] - self.args.documents
        return {
            "calls_paid_twice": repeated,
            "in_flight_at_kills_at_most": allowed,
            "faults_injected": counts["faults"],
            "one_outcome_each": complete,
            "holds": complete and repeated <= allowed and counts["refused"] == 0,
        }


@contextmanager
def prepared(args: argparse.Namespace, faults: float) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in").mkdir()
        for number in range(args.documents):
            (folder / "in" / f"LC-{number:06}.txt").write_text(INVOICE.format(id=f"LC-{number:06}"))
        (folder / "record.json").write_text(json.dumps(RECORD))
        command = [args.mock, "--record", folder / "record.json", "--faults", str(faults)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as mock:
            try:
                assert mock.stdout
                yield Site(args, folder, mock.stdout.readline().strip())
            finally:
                mock.kill()


def kills(site: Site) -> Figures:
    for share in (0.25, 0.5, 0.75):
        site.kill_at(site.extract("cut off"), share)
    site.extract("last").wait()
    return site.verdict(["last"], kills=3)


def workers(site: Site) -> Figures:
    site.args.db = os.environ["REREAD_TEST_POSTGRES"]
    doomed, *others = (site.extract(output) for output in ("cut off", "second", "third"))
    site.kill_at(doomed, 0.4)
    for worker in others:
        worker.wait()
    return site.verdict(["second", "third"], kills=1)


def cost(site: Site) -> Figures:
    figures: Figures = {}
    # An empty cache would add the compiling of the module to the figures.
    subprocess.run([site.args.reread, "spec", "schema", "invoice"], stdout=subprocess.DEVNULL, check=True)
    for run in ("first_run", "second_run"):
        usage = os.wait4(site.extract(run).pid, 0)[2]
        figures[f"{run}_cpu_ms_per_document"] = round((usage.ru_utime + usage.ru_stime) * 1000 / site.args.documents, 3)
        figures[f"{run}_peak_mib"] = round(usage.ru_maxrss / 1024, 1)
    return figures | site.verdict(["first_run", "second_run"], kills=0)


def main() -> int:
    runs = {"kills": (kills, 0.2), "workers": (workers, 0.2), "cost": (cost, 0.0)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=runs)
    parser.add_argument("--documents", type=int, default=10_000)
    parser.add_argument("--concurrency", type=int, default=8)
    parser.add_argument("--batch", action="store_true", help="use Message Batches (for `cost`)")
    parser.add_argument("--db", default="reread.db")
    parser.add_argument("--reread", type=Path, default=TARGET / "release" / "reread")
    parser.add_argument("--mock", type=Path, default=TARGET / "debug" / "mock-api")
    args = parser.parse_args()
    run, faults = runs[args.run]
    with prepared(args, faults) as site:
        start = time.monotonic()
        figures = run(site)
    print(json.dumps({"documents": args.documents, **figures, "seconds": round(time.monotonic() - start, 1)}))
    return 0 if figures["holds"] else 1


if __name__ == "__main__":
    sys.exit(main())
