"""Ten times the text, the line items, the fields and the documents, beside reread itself."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from documents import Corpus, Json, contract, form, invoice
from parts import extraction
from parts.checks import shortest
from programs import STOPWATCH, Cost, Site, reread
from rows import Row, duration, figure


def misread(rows: int) -> Json:
    """An invoice in whose record every tenth amount is wrong."""
    case = invoice(rows)
    for item in case["record"]["line_items"][::10]:
        item["amount"] = round(item["amount"] + 0.01, 2)
    return case


GROWING: dict[str, tuple[Callable[[int], Json], list[int]]] = {
    "kB of contract": (contract, [25, 250, 2500]),
    "line items": (invoice, [10, 100, 1000, 10_000]),
    "line items, a tenth misread": (misread, [10, 100, 1000, 10_000]),
    "fields": (form, [3, 30, 300, 3000]),
}


def growth(what: str, sizes: list[int], times: list[float], peaks: list[float]) -> Row:
    steps = [after / before for before, after in pairwise(times)]
    ours = f"{', '.join(map(duration, times))}: {', '.join(map(figure, steps))} times"
    memory = f"{', '.join(f'{peak:.0f}' for peak in peaks)} MiB"
    met = max(steps) <= 12 and all(after <= 10 * before for before, after in pairwise(peaks))
    return Row(f"{', '.join(f'{size:,}' for size in sizes)} {what}", f"{ours}; {memory}", "", "12 times", met)


def whole_runs(what: str, sizes: list[int], costs: list[Cost]) -> Row:
    return growth(what, sizes, [cost.cpu_ms for cost in costs], [cost.mib for cost in costs])


def tenfold(site: Site, _: Corpus) -> Iterator[Row]:
    site.warm_cache()
    for what, (make, sizes) in GROWING.items():
        files = [site.write_lines(f"{size}.jsonl", [make(size)]) for size in sizes]
        times = shortest(site, [[STOPWATCH, "wasmtime", file, "0.3"] for file in files])
        peaks = [site.cost(reread(f"check --jsonl {file}"), worst_status=1).mib for file in files]
        yield growth(what, sizes, [time for [time] in times], peaks)

    sizes = [2000, 20_000]
    checks = [reread(f"check --jsonl {site.write_lines(f'{size}.jsonl', [invoice(5)] * size)}") for size in sizes]
    yield whole_runs("documents, `check --jsonl`", sizes, site.least_costs(checks, rounds=3))
    sizes = [500, 5000]
    with extraction.mock(site):
        costs = [site.cost(extraction.prepared(site, size, db=f"{size}.db")) for size in sizes]
    yield whole_runs("documents, `extract`", sizes, costs)
