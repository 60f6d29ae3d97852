"""One check of a record against its source, within a running process, beside libraries that ground values."""

from collections.abc import Iterator
from statistics import fmean, median

from documents import Corpus
from programs import BENCH, PEERS_PYTHON, STOPWATCH, Command, Site
from rows import Row, duration, figure

ROUNDS = 4
PEERS = ("llmground", "langextract")
SECONDS = "0.15"
TARGETS = {"receipt": 10, "invoice": 30}


def shortest(site: Site, commands: list[Command], rounds: int = ROUNDS) -> list[list[float]]:
    """For each command, each case's shortest time in milliseconds. The commands take turns."""
    runs = [[site.answer(command) for command in commands] for _ in range(rounds)]
    return [[min(times) / 1000 for times in zip(*column, strict=True)] for column in zip(*runs, strict=True)]


def beside_peers(site: Site, corpus: Corpus) -> Iterator[Row]:
    for name, cases in corpus.sets().items():
        file = site.write_lines("cases.jsonl", cases)
        commands: dict[str, Command] = {mode: [STOPWATCH, mode, file, SECONDS] for mode in ("wasmtime", "native")}
        # V8 optimises a function only after it has run for a while.
        commands["Node"] = ["node", BENCH / "js/checks.js", "reread", file, "0.8"]
        commands["Ajv"] = ["node", BENCH / "js/checks.js", "ajv", file, SECONDS]
        for who, name_there in {"Python": "dict", "Python, JSON": "json", **{peer: peer for peer in PEERS}}.items():
            commands[who] = [PEERS_PYTHON, BENCH / "peers/grounding.py", name_there, file, SECONDS]
        times = dict(zip(commands, shortest(site, list(commands.values())), strict=True))
        mean = {who: duration(fmean(each)) for who, each in times.items()}

        least = TARGETS.get(cases[0]["spec"], 20)
        for runtime in ("wasmtime", "Node", "Python"):
            # A few slow documents can decide a mean, so the median has to meet the target too.
            by_mean, by_median = (min(of(times[peer]) for peer in PEERS) / of(times[runtime]) for of in (fmean, median))
            yield Row(
                f"{len(cases)} {name}, {runtime}",
                f"{mean[runtime]}: {figure(by_mean)} times faster ({figure(by_median)} by medians)",
                ", ".join(f"{peer} {mean[peer]}" for peer in PEERS),
                f"{least} times",
                min(by_mean, by_median) >= least,
            )
        ratio = fmean(times["wasmtime"]) / fmean(times["native"])
        beside = f"native core {mean['native']}"
        yield Row("The same, the module's cost", f"{figure(ratio)} times", beside, "at most 1.4", ratio <= 1.4)
        ratios = [fmean(times[who]) / fmean(times["wasmtime"]) for who in ("Python, JSON", "Python")]
        cost = f"{figure(ratios[0])} times from JSON text, {figure(ratios[1])} from a dict"
        yield Row("The same, Python's cost", cost, f"Rust {mean['wasmtime']}", "at most 1.3", max(ratios) <= 1.3)
        ratio = fmean(times["Node"]) / fmean(times["Ajv"])
        yield Row("The same, schema only", f"{figure(ratio)} times slower", f"Ajv {mean['Ajv']}")


def python_import(site: Site, _: Corpus) -> Iterator[Row]:
    timed = "import time; start = time.perf_counter(); import reread; {}print(1000 * (time.perf_counter() - start))"
    site.warm_cache()
    check = "reread.check('Total 5.00', '{}', 'receipt'); "
    alone, with_check = (
        min(site.answer([PEERS_PYTHON, "-c", timed.format(it)]) for _ in range(9)) for it in ("", check)
    )
    yield Row("`import reread`", duration(alone), "", "under 50 ms", alone < 50)
    yield Row("The same, and a first check", duration(with_check))
