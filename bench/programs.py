"""Starts the programs that are measured, each in a scratch folder with an environment of its own."""

import json
import os
import subprocess
import sys
import urllib.request
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

BENCH = Path(__file__).resolve().parent
TARGET = BENCH.parent / os.environ.get("CARGO_TARGET_DIR", "target")
REREAD = TARGET / "release/reread"
STOPWATCH = TARGET / "release/stopwatch"
MOCK = TARGET / "debug/mock-api"
PEERS_PYTHON = Path(os.environ["REREAD_PEERS"]) / "bin/python"
# No key, address or proxy is inherited.
INHERITED = ("HOME", "PATH", "REREAD_CHROMIUM")

Command = list[str | Path]


def reread(arguments: str) -> Command:
    return [REREAD, *arguments.split()]


def get(url: str) -> Any:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return json.load(response)


@dataclass
class Cost:
    ms: float
    cpu_ms: float
    mib: float

    @staticmethod
    def least(runs: list["Cost"]) -> "Cost":
        return Cost(min(run.ms for run in runs), min(run.cpu_ms for run in runs), min(run.mib for run in runs))


@dataclass
class Site:
    folder: Path
    environment: dict[str, str] = field(
        default_factory=lambda: {k: os.environ[k] for k in INHERITED if k in os.environ}
    )

    def write(self, name: str, text: str) -> str:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def write_lines(self, name: str, lines: Iterable[object]) -> str:
        return self.write(name, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))

    def read(self, name: str = "output") -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def start(self, command: Command, output: str = "output") -> subprocess.Popen[bytes]:
        with (self.folder / output).open("wb") as out, (self.folder / "errors").open("wb") as errors:
            return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=out, stderr=errors)

    def cost(self, command: Command, worst_status: int = 0) -> Cost:
        """Runs the command once. What it prints is in the file `output`."""
        if self.start([STOPWATCH, "process", "cost.json", *command]).wait():
            sys.exit(f"{command[0]} could not be started: {self.read('errors')}")
        cost = json.loads(self.read("cost.json"))
        if (status := cost.pop("status")) not in range(worst_status + 1):
            sys.exit(f"{' '.join(map(str, command))} ended with {status}: {self.read('errors')}")
        return Cost(**cost)

    def least_costs(self, commands: list[Command], rounds: int, worst_status: int = 0) -> list[Cost]:
        """The commands take turns, so that a busy moment of the machine falls on all of them."""
        runs = [[self.cost(command, worst_status) for command in commands] for _ in range(rounds)]
        return [Cost.least(list(column)) for column in zip(*runs, strict=True)]

    def answer(self, command: Command) -> Any:
        """The JSON that the command prints."""
        self.cost(command)
        return json.loads(self.read())

    def new_postgres(self) -> str | None:
        """The URL of an empty database, under scripts/with-postgres."""
        if not (server := os.environ.get("REREAD_TEST_POSTGRES")):
            return None
        self.cost(["psql", "-c", f'CREATE DATABASE "{self.folder.name}"', server])
        return urlsplit(server)._replace(path=self.folder.name).geturl()

    def warm_cache(self) -> None:
        self.cost(reread("spec schema invoice"))

    @contextmanager
    def serving(self, command: Command) -> Iterator[tuple[str, int]]:
        """The address that a server prints, and its process id."""
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, text=True, **pipes) as server:
            try:
                assert server.stdout
                yield server.stdout.readline().split()[-1], server.pid
            finally:
                server.kill()

    @contextmanager
    def mock(self, *arguments: str) -> Iterator[str]:
        """Runs the mock Messages API, and points everything that starts meanwhile at it."""
        self.warm_cache()
        with self.serving([MOCK, *arguments]) as (url, _):
            self.environment |= {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "dummy-key"}
            yield url
