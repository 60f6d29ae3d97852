"""What fills or reads a store or a run: `submit`, `stats`, `review list`, `export`, `feedback import` and `eval`."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing

from documents import TODAY, Corpus, Json, invoice
from programs import Site, reread
from rows import Row, duration

SEEDS = 1000
COPIES = 100
LOTS = 40
EXAMPLE = invoice(3)
FAULTS: list[Json] = [
    *[{"invoice_date": "2026-04-15", "due_date": "2026-03-16"}] * 7,
    {"tax": 52.2},
    {"stated_total": EXAMPLE["record"]["subtotal"]},
    {"currency": "EUR"},
    {"customer_name": EXAMPLE["record"]["vendor_name"]},
    {"due_date": None},
]
RIGHT: Json = EXAMPLE["record"] | {"invoice_number": None}


def text(number: int) -> str:
    unnumbered: str = EXAMPLE["text"].partition("\n")[2]
    return f"{unnumbered}\n\nSheet {number} of lot <{number % LOTS}>\n"


def mock(site: Site) -> AbstractContextManager[str]:
    """Answers 30% of the invoices with a fault."""
    faults = FAULTS + [{}] * (LOTS - len(FAULTS))
    script = ({"match": f"<{lot}>", "replies": [RIGHT | fault]} for lot, fault in enumerate(faults))
    return site.mock("--script", site.write_lines("script.jsonl", script))


def timed(site: Site, what: str, arguments: str, rounds: int = 5) -> Row:
    [cost] = site.least_costs([reread(arguments)], rounds, worst_status=1)
    return Row(what, f"{duration(cost.ms)}, {cost.mib:.0f} MiB")


def sql(site: Site, statement: str) -> list[str]:
    """The first column of the result."""
    db = site.environment["REREAD_DB"]
    if "://" in db:
        site.cost(["psql", "-qAt", "-v", "ON_ERROR_STOP=1", "-c", "SET search_path = reread", "-c", statement, db])
        return site.read().splitlines()
    with closing(sqlite3.connect(site.folder / db)) as connection, connection:
        return [str(row[0]) for row in connection.execute(statement)]


def multiply(site: Site) -> None:
    """Copies the store's rows in SQL, over 30 countries and 3 spec versions: quicker than extracting them."""
    is_postgres = "://" in site.environment["REREAD_DB"]
    for table, key in [("documents", "id"), ("details", "document"), ("findings", "document")]:
        columns = sql(
            site,
            f"SELECT attname FROM pg_attribute WHERE attrelid = '{table}'::regclass AND attnum > 0"
            if is_postgres
            else f"SELECT name FROM pragma_table_info('{table}')",
        )
        changed = {
            key: f"{key} || '-' || n",
            "sequence": f"sequence + n * {10 * SEEDS}",
            "unique_key": "NULL",
            "country": "'C' || (n % 30)",
            "spec_version": "CASE WHEN n < 34 THEN spec_version ELSE 'v' || (n / 34) END",
        }
        values = ", ".join(changed.get(column, column) for column in columns)
        copies = f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {COPIES - 1})"
        sql(site, f"{copies} INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM copies, {table}")
    for version in ("v1", "v2"):
        sql(site, f"INSERT INTO specs SELECT '{version}', name, json, created_at FROM specs LIMIT 1")
    if is_postgres:
        # What autovacuum does within a minute of a run.
        sql(site, "VACUUM ANALYZE")


def fill_store(site: Site) -> None:
    site.environment["REREAD_DB"] = site.new_postgres() or "reread.db"
    for number in range(SEEDS):
        site.write(f"in/{number}.txt", text(number))
    with mock(site):
        site.cost(reread(f"extract in --spec invoice --today {TODAY} --concurrency 32"), worst_status=1)


def stats(site: Site, _: Corpus) -> Iterator[Row]:
    fill_store(site)
    for documents in (SEEDS, SEEDS * COPIES):
        if documents > SEEDS:
            multiply(site)
        workbook = "export --format xlsx --rows line_items"
        for command, rounds in (("stats --json", 7), ("review list --json", 2), ("export --all", 2), (workbook, 1)):
            yield timed(site, f"`{command}`, {documents:,} documents", command, rounds)

    rows = (f"f{n},pattern_{n % 7},{'dismissed' if n % 10 < n % 7 + 3 else 'accepted'}\n" for n in range(100_000))
    answers = site.write("answers.csv", "id,pattern,verdict\n" + "".join(rows))
    yield timed(site, "`feedback import`, 100,000 rows", f"feedback import {answers}", rounds=1)
    yield timed(site, "`stats --json`, with those too", "stats --json")


def submit(site: Site, _: Corpus) -> Iterator[Row]:
    for size in (1, 1000, 10_000):
        records = (RIGHT | (FAULTS[n % LOTS] if n % LOTS < len(FAULTS) else {}) for n in range(size))
        lines = site.write_lines(
            "own.jsonl", ({"id": n, "text": text(n), "record": it} for n, it in enumerate(records))
        )
        command = f"submit --jsonl {lines} --spec invoice --today {TODAY} --db {size}.db"
        site.warm_cache()
        yield timed(site, f"`submit --jsonl`, into a new store: {size:,}", command, rounds=1)


def evals(site: Site, _: Corpus) -> Iterator[Row]:
    expected = {key: value for key, value in RIGHT.items() if key not in ("evidence", "missing_fields")}
    with mock(site):
        for size in (10, 2000):
            cases = site.write_lines(
                "set.jsonl", ({"id": n, "text": text(n), "expected": expected} for n in range(size))
            )
            run = f"eval run {cases} --spec invoice --today {TODAY}"
            site.cost(reread(f"{run} --record tape --out run.json"), worst_status=1)
            yield timed(site, f"`eval run --replay`, {size:,} cases", f"{run} --replay tape", rounds=3)
            yield timed(site, f"`eval compare`, {size:,} cases", "eval compare run.json run.json")
