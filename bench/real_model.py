"""What the loop is worth with a real model: `python3 bench/real_model.py RECEIPTS.jsonl URL MODEL`.

URL is a server of OpenAI's protocol on this machine. Each line of the file has `id`, `issuer`, `text`, `locale`, and
a `record` of the built-in spec `receipt`. It takes half an hour or more with a small model on two cores.
"""

import argparse
import hashlib
import json
import math
import subprocess
import tempfile
import threading
import urllib.error
import urllib.request
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

AMOUNT = {"type": ["number", "null"]}
# Two plain schemas. Each field comes with the key that holds its right value.
KINDS: list[dict[str, tuple[str, dict[str, Any]]]] = [
    {
        "merchant": ("vendor_name", {"type": ["string", "null"]}),
        "date": ("receipt_date", {"type": ["string", "null"], "format": "date"}),
        "total": ("stated_total", AMOUNT),
    },
    {"total": ("stated_total", AMOUNT), "cash": ("amount_paid", AMOUNT), "change": ("change", AMOUNT)},
]
NO_READINGS = ["--min-confidence", "0"]
ARMS = {
    "Checks alone": ["--max-retries", "0", *NO_READINGS],
    '"Try again"': ["--feedback", "bare", *NO_READINGS],
    "Feedback": NO_READINGS,
    "Feedback and second readings": [],
    '"Try again" and second readings': ["--feedback", "bare"],
}


class Sharing(HTTPServer):
    """Gives the arms the same reply to the same request, so that they differ by the arm and not by chance."""

    def __init__(self, url: str, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.url, self.folder = url, folder
        self.asked: Counter[str] = Counter()

    def reply(self, body: bytes) -> bytes:
        name = hashlib.sha256(body).hexdigest()[:24]
        # Within an arm, a request that comes again is a new reading.
        self.asked[name] += 1
        file = self.folder / f"{name}-{self.asked[name]}"
        if not file.exists():
            request = urllib.request.Request(f"{self.url}/chat/completions", body, {"Content-Type": "application/json"})
            with urllib.request.urlopen(request) as response:
                file.write_bytes(response.read())
        return file.read_bytes()


class Relay(BaseHTTPRequestHandler):
    server: Sharing

    def do_POST(self) -> None:
        try:
            status, reply = 200, self.server.reply(self.rfile.read(int(self.headers["Content-Length"])))
        except urllib.error.HTTPError as refusal:
            status, reply = refusal.code, refusal.read()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_: object) -> None:
        pass


def cases(receipts: list[dict[str, Any]], kind: dict[str, tuple[str, Any]], half: str) -> list[dict[str, Any]]:
    """The shortest first. No issuer is in both halves."""
    issuers = sorted({receipt["issuer"] for receipt in receipts})[half == "test" :: 2]
    return [
        {key: receipt.get(key) for key in ("id", "text", "locale")}
        | {"expected": {name: receipt["record"][key] for name, (key, _) in kind.items()}}
        for receipt in sorted(receipts, key=lambda receipt: len(receipt["text"]))
        if all(key in receipt["record"] for key, _ in kind.values()) and receipt["issuer"] in issuers
    ]


def with_interval(count: int, total: int) -> str:
    """Wilson's, at 95%."""
    square = 1.96**2
    middle, reach = count + square / 2, math.sqrt(square * (count * (total - count) / total + square / 4))
    return f"{count} ({(middle - reach) / (total + square):.0%} to {(middle + reach) / (total + square):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("receipts", type=Path)
    parser.add_argument("url")
    parser.add_argument("model")
    parser.add_argument("--program", default="target/release/reread")
    parser.add_argument("--half", choices=["tuning", "test"], default="test")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--arms", type=int, default=len(ARMS), help="run only the first few")
    parser.add_argument("--keep", type=Path, help="a folder for the replies and the runs, to resume from")
    args = parser.parse_args()
    folder = args.keep or Path(tempfile.mkdtemp())
    folder.mkdir(exist_ok=True)
    receipts = [json.loads(line) for line in args.receipts.read_text().splitlines()]
    left = args.count
    for number, kind in reversed(list(enumerate(KINDS))):
        chosen = cases(receipts, kind, args.half)[: left // (number + 1)]
        left -= len(chosen)
        fields = {name: schema for name, (_, schema) in kind.items()}
        spec = {"title": "receipt", "type": "object", "properties": fields, "required": list(fields)}
        (folder / f"spec-{number}.json").write_text(json.dumps(spec))
        (folder / f"cases-{number}.json").write_text(json.dumps(chosen))

    server = Sharing(args.url, folder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}", "REREAD_CACHE_DIR": str(folder)}
    common = ["--model", f"openai:{args.model}", "--concurrency", "1", "--max-tokens", "300", "--json"]
    print("| Loop | Right and accepted | Wrong and accepted | In review | Calls |\n| --- | --- | --- | --- | --- |")
    for index, (arm, options) in enumerate(list(ARMS.items())[: args.arms]):
        server.asked.clear()
        sums: Counter[str] = Counter()
        for number in range(len(KINDS)):
            command = [args.program, "eval", "run", f"{folder}/cases-{number}.json", *common, *options]
            command += ["--spec", f"{folder}/spec-{number}.json", *([] if index == 0 else ["--max-retries", "1"])]
            run = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False).stdout
            (folder / f"run-{index}-{number}.json").write_bytes(run)
            sums.update({key: count for key, count in json.loads(run)["summary"].items() if isinstance(count, int)})
        total, in_review = args.count - left, sums["caught"] + sums["held"] + sums["not_judged"]
        rows = {"No loop": [sums["passed"] + sums["held"], sums["escaped"] + sums["caught"], 0]} if index == 0 else {}
        for name, counts in (rows | {arm: [sums["passed"], sums["escaped"], in_review]}).items():
            cells = " | ".join(with_interval(count, total) for count in counts)
            print(f"| {name} | {cells} | {sums['calls']} |", flush=True)


if __name__ == "__main__":
    main()
