"""`reread serve`, from clients on the same machine: checks under load, and its pages over a large store."""

import asyncio
import json
import os
import re
import time
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from documents import Corpus, Json, contract, form, invoice
from parts import insight
from programs import BENCH, MOCK, REREAD, Site, get, reread
from rows import Row, duration, percentile

CONNECTIONS = 16
SECONDS = 2
REQUESTS = 21


def cpu_ms(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


async def post_repeatedly(url: str, case: Json) -> list[float]:
    """Milliseconds for each request. A library's client would take more of the CPU than the server."""
    address, body = urlsplit(url), json.dumps(case).encode()
    head = f"POST /api/check HTTP/1.1\r\nhost: {address.netloc}\r\ncontent-type: application/json\r\n"
    request = f"{head}content-length: {len(body)}\r\n\r\n".encode() + body
    times, end = [], time.perf_counter() + SECONDS

    async def connection() -> None:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        while (start := time.perf_counter()) < end:
            writer.write(request)
            length = re.search(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))
            reply = await reader.readexactly(int(length[1])) if length else b""
            times.append((time.perf_counter() - start) * 1000)
            if not reply.startswith(b'{"verdict":"accept"'):
                raise SystemExit(f"the right record was answered with {reply[:200]!r}")
        writer.close()

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    return times


def under_load(site: Site, _: Corpus) -> Iterator[Row]:
    site.warm_cache()
    cases = {
        "a 5-line invoice": invoice(5),
        "a 1,000-line invoice": invoice(1000),
        "a 25 kB contract": contract(25),
        "30 fields, with their schema in each request": form(30),
    }
    with site.serving(reread("serve --port 0 --no-token")) as (url, server):
        for what, case in cases.items():
            before = cpu_ms(server)
            times = asyncio.run(post_repeatedly(url, case))
            waits = f"median {duration(median(times))}, p99 {duration(percentile(times, 0.99))}"
            cpu = duration((cpu_ms(server) - before) / len(times))
            yield Row(f"`POST /api/check`, {what}", f"{len(times) / SECONDS:,.0f} a second; {waits}; {cpu} of CPU each")


def pages(site: Site, _: Corpus) -> Iterator[Row]:
    insight.fill_store(site)
    insight.multiply(site)
    site.cost(reread("review audit --share 5%"))
    with site.serving(reread("serve --port 0 --no-token")) as (url, _process):
        first = get(f"{url}/api/review")["items"][0]
        queries = ["", "?audit=true", "?rule=placement", "?rule=none", "?spec=none"]
        searches = ["search", "search?status=review", "search?q=invoice", "search?q=nowhere"]
        for path in [*(f"review{query}" for query in queries), "review/{id}", *searches, "stats", "audit"]:
            seconds = timeit.repeat(partial(get, f"{url}/api/{path.format(**first)}"), number=1, repeat=REQUESTS)
            yield Row(f"`GET /api/{path}`", f"median {duration(median(seconds) * 1000)}")
        for what, times in site.answer(["node", BENCH / "js/pages.js", url]).items():
            yield Row(f"Chromium, {what}", f"median {duration(median(times))}")


def page_view(site: Site, _: Corpus) -> Iterator[Row]:
    site.environment |= {"REREAD_BIN": str(REREAD), "REREAD_MOCK": str(MOCK)}
    for what, times in site.answer(["node", BENCH / "js/page-view.js"]).items():
        yield Row(what, f"median {duration(median(times))}, slowest {duration(max(times))}")
