#!/usr/bin/env python3
"""Times `reread stats`, `feedback import` and `eval` on small and large inputs, against the mock API.

    cargo build --release && cargo build --workspace --bin mock-api
    bench/insight.py stats                        # on SQLite
    scripts/with-postgres bench/insight.py stats  # on PostgreSQL
    bench/insight.py eval

For stats, 1,000 invoices are extracted, 30% of them with one of six faults. Their rows are then copied 100 times in
SQL, over 30 countries and 3 spec versions, and 5,000 get a decision.
Times are of the whole command, in milliseconds.
"""

import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from extract_load import INVOICE, RECORD, TARGET

SEEDS = 1000
RIGHT: dict[str, object] = {**RECORD, "invoice_number": None}
SWAPPED: dict[str, object] = {"invoice_date": "2026-04-15", "due_date": "2026-03-16"}
FAULTS: list[dict[str, object]] = [
    *[SWAPPED] * 7,
    {"tax": 52.2},
    {"stated_total": 315},
    {"currency": "EUR"},
    {"customer_name": "Larkspur Ceramics Ltd"},
    {"due_date": None},
]
LOTS = 40
ROWS = [{"description": f"Part {n}", "quantity": 1, "unit_price": n, "amount": n} for n in range(1, 2001)]


def invoice(number: int) -> str:
    return INVOICE.partition("\n")[2] + f"\nSheet {number} of lot <{number % LOTS}>\n"


@dataclass
class Site:
    reread: Path
    folder: Path
    url: str
    db: str

    def run(self, arguments: str, status: int = 0) -> tuple[float, str]:
        environment = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": "dummy-key", "HOME": str(Path.home())}
        start = time.perf_counter()
        command = [str(self.reread), *arguments.split()]
        ran = subprocess.run(
            command, cwd=self.folder, env={**environment, "REREAD_DB": self.db}, capture_output=True, check=False
        )
        if ran.returncode != status:
            raise SystemExit(f"reread {arguments} ended with {ran.returncode}: {ran.stderr.decode()}")
        return (time.perf_counter() - start) * 1000, ran.stdout.decode()

    def time(self, name: str, arguments: str, runs: int, status: int = 0) -> None:
        times = [self.run(arguments, status)[0] for _ in range(runs)]
        print(f"{name}: median {statistics.median(times):.0f}, {min(times):.0f} to {max(times):.0f} in {runs} runs")

    def sql(self, statement: str) -> list[str]:
        """The first column of the result."""
        if "://" in self.db:
            command = ["psql", "-qAt", "-v", "ON_ERROR_STOP=1", "-c", f"SET search_path = reread; {statement}", self.db]
            return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
        with closing(sqlite3.connect(self.folder / self.db)) as connection, connection:
            return [str(row[0]) for row in connection.execute(statement)]

    def copy_rows(self, table: str, key: str, copies: int) -> None:
        columns = self.sql(
            f"SELECT column_name FROM information_schema.columns WHERE table_schema = 'reread' AND table_name = '{table}'"
            if "://" in self.db
            else f"SELECT name FROM pragma_table_info('{table}')"
        )
        changed = {
            key: f"{key} || '-' || n",
            "sequence": f"sequence + n * {10 * SEEDS}",
            "unique_key": "NULL",
            "country": "'C' || (n % 30)",
        }
        versions = {"spec_version": "CASE WHEN n < 34 THEN spec_version ELSE 'v' || (n / 34) END"}
        values = ", ".join({**changed, **versions}.get(column, column) for column in columns)
        self.sql(
            f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM copies, {table}"
        )


@contextmanager
def open_site(args: argparse.Namespace) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as name:
        script = Path(name) / "script.jsonl"
        faults = FAULTS + [{}] * (LOTS - len(FAULTS))
        lines = ({"match": f"<{lot}>", "replies": [{**RIGHT, **fault}]} for lot, fault in enumerate(faults))
        long = {"match": "Part 2000", "replies": [{**RIGHT, "line_items": ROWS}]}
        script.write_text("\n".join(map(json.dumps, [*lines, long])))
        with subprocess.Popen([args.mock, "--script", script], stdout=subprocess.PIPE, text=True) as mock:
            try:
                assert mock.stdout
                db = os.environ.get("REREAD_TEST_POSTGRES", "reread.db")
                yield Site(args.reread.resolve(), Path(name), mock.stdout.readline().strip(), db)
            finally:
                mock.kill()


def stats(site: Site) -> None:
    (site.folder / "in").mkdir()
    for number in range(SEEDS):
        (site.folder / f"in/{number}.txt").write_text(invoice(number))
    site.run("extract in --spec invoice --today 2027-01-01 --concurrency 32", 1)
    site.time(f"stats, {SEEDS} documents", "stats --json", 11)
    for table, key in [("documents", "id"), ("details", "document"), ("findings", "document")]:
        site.copy_rows(table, key, 99)
    site.sql(
        "INSERT INTO decisions SELECT document, 1, 'approve', 'bench', NULL, record, record, 0 FROM details "
        "WHERE document IN (SELECT id FROM documents WHERE status = 'review' LIMIT 5000)"
    )
    if "://" in site.db:
        site.time("stats, before PostgreSQL has analysed the tables", "stats --json", 5)
        # What autovacuum does within a minute of a run.
        subprocess.run(["psql", "-qc", "VACUUM ANALYZE", site.db], check=True)
    found = json.loads(site.run("stats --json")[1])
    size = f"{found['totals']['documents']} documents, {site.sql('SELECT count(*) FROM findings')[0]} findings"
    site.time(f"stats, {size}, {len(found['standouts'])} rules standing out", "stats --json", 21)

    rows = (f"f{n},pattern_{n % 7},{'dismissed' if n % 10 < n % 7 + 3 else 'accepted'}\n" for n in range(100_000))
    (site.folder / "answers.csv").write_text("id,pattern,verdict\n" + "".join(rows))
    site.time("feedback import, 100000 rows", "feedback import answers.csv", 1)
    site.time("stats, with those too", "stats --json", 21)


def evals(site: Site) -> None:
    expected = {key: value for key, value in RIGHT.items() if key not in ("evidence", "missing_fields")}
    for size, runs in [(10, 11), (2000, 3)]:
        cases = (json.dumps({"id": n, "text": invoice(n), "expected": expected}) for n in range(size))
        (site.folder / "set.jsonl").write_text("\n".join(cases))
        command = "eval run set.jsonl --spec invoice --today 2027-01-01"
        site.time(f"eval run, {size} cases, recording", f"{command} --record tape --out run.json", 1, 1)
        site.time(f"eval run, {size} cases, replayed", f"{command} --replay tape", runs, 1)
        site.time(f"eval compare, {size} cases", "eval compare run.json run.json", runs)

    text = "\n".join(f"{row['description']}  1  {row['amount']}  {row['amount']}" for row in ROWS)
    shuffled = [{**row, "unit_price": 0} for row in reversed(ROWS)]
    (site.folder / "set.jsonl").write_text(json.dumps({"text": text, "expected": {"line_items": shuffled}}))
    command = "eval run set.jsonl --spec invoice --max-retries 0"
    site.run(f"{command} --record tape", 1)
    site.time("eval run, one case of 2000 rows, all moved and all wrong", f"{command} --replay tape", 3, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["stats", "eval"])
    parser.add_argument("--reread", type=Path, default=TARGET / "release/reread")
    parser.add_argument("--mock", type=Path, default=TARGET / "debug/mock-api")
    args = parser.parse_args()
    with open_site(args) as site:
        (stats if args.what == "stats" else evals)(site)


if __name__ == "__main__":
    main()
