#!/usr/bin/env python3
"""Times `reread serve`: its pages and API over 100,000 stored documents, and its check endpoint under load.

    cargo build --release && cargo build --workspace --bin mock-api && npm ci
    bench/serve.py pages                        # on SQLite
    scripts/with-postgres bench/serve.py pages  # on PostgreSQL
    bench/serve.py check                        # needs wrk

The store is the one that `bench/insight.py stats` makes, with 5% of its accepted records sampled for audit. Times
are in milliseconds.
"""

import argparse
import json
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import insight
from extract_load import TARGET

RUNS = 21


@contextmanager
def serving(site: insight.Site) -> Iterator[str]:
    environment = {"REREAD_DB": site.db, "ANTHROPIC_BASE_URL": site.url, "ANTHROPIC_API_KEY": "dummy-key"}
    command = [str(site.reread), "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=site.folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def fetch(url: str, body: bytes | None = None) -> tuple[float, bytes]:
    start = time.perf_counter()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, body) as response:
        content = response.read()
    return (time.perf_counter() - start) * 1000, content


def pages(site: insight.Site) -> None:
    insight.stats(site)
    site.run("review audit --share 5%")
    with serving(site) as url:
        queue = json.loads(fetch(f"{url}/api/review")[1])
        print(f"queue: {queue['counts']}")
        first = queue["items"][0]
        lists = ["", "?audit=true", f"?rule={first['findings'][0]['rule']}", "?rule=none", "?spec=none"]
        for path in [*(f"review{query}" for query in lists), f"review/{first['id']}", "stats", "audit"]:
            times = [fetch(f"{url}/api/{path}")[0] for _ in range(RUNS)]
            print(f"GET /api/{path}: median {statistics.median(times):.0f}, at most {max(times):.0f} in {RUNS} runs")
        subprocess.run(["node", Path(__file__).with_name("js") / "pages.js", url], check=True)


def check(site: insight.Site) -> None:
    body = json.dumps({"spec": "invoice", "text": insight.invoice(1), "record": insight.RIGHT, "today": "2027-01-01"})
    script = site.folder / "check.lua"
    script.write_text(f'wrk.method = "POST"\nwrk.body = [==[{body}]==]\n')
    with serving(site) as url:
        print("verdict:", json.loads(fetch(f"{url}/api/check", body.encode())[1])["verdict"], flush=True)
        for connections in (1, 32):
            load = ["wrk", "-t1", f"-c{connections}", "-d5s", "--latency", "-s", str(script), f"{url}/api/check"]
            subprocess.run(load, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["pages", "check"])
    parser.add_argument("--reread", type=Path, default=TARGET / "release/reread")
    parser.add_argument("--mock", type=Path, default=TARGET / "debug/mock-api")
    args = parser.parse_args()
    with insight.open_site(args) as site:
        (pages if args.what == "pages" else check)(site)


if __name__ == "__main__":
    main()
