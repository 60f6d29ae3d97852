"""Each limit of docs/limits.md, from just under and just over, under caps on memory and time."""

import json
from collections.abc import Iterator
from functools import reduce

from documents import Corpus, Json, case, contract, dense_pdf, form, invoice
from programs import STOPWATCH, Command, Site, reread
from rows import Row, duration

MIB = 1 << 20
CAPS: Command = ["timeout", "90", "prlimit", f"--data={2048 * MIB}"]
TEXT = "Total  12"
NUMBER: Json = {"type": "number"}

# The exit status, what it cost, and what was said.
Attempt = tuple[int, str, str]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def fields(**properties: Json) -> Json:
    return {"type": "object", "properties": properties}


def ruled(rule: str) -> Json:
    return case(fields(total=NUMBER) | {"x-rules": [rule]}, TEXT, {"total": 12})


def sized(example: Json, size: int) -> Json:
    """The document is followed by spaces, up to so many bytes."""
    return example | {"text": example["text"] + " " * (size - len(example["text"].encode()))}


def long_record(size: int) -> Json:
    notes = ("a few words " * (size // 12))[: size - len(compact({"notes": ""}))]
    return case(fields(notes={"type": "string"}), TEXT, {"notes": notes})


def many_values(count: int) -> Json:
    values = list(range(1000, 1000 + count))
    return case(fields(all={"type": "array", "items": NUMBER}), "\n".join(map(str, values)), {"all": values})


def deep_record(levels: int) -> Json:
    return case(fields(any={}), TEXT, {"any": json.loads("[" * (levels - 1) + "]" * (levels - 1))})


def long_spec(size: int) -> Json:
    spec = fields(total=NUMBER) | {"description": ""}
    return case(spec | {"description": "x" * (size - len(compact(spec)))}, TEXT, {"total": 12})


def deep_spec(levels: int) -> Json:
    spec = reduce(lambda inner, _: fields(total=inner), range(levels), NUMBER)
    return case(spec, TEXT, json.loads('{"total":' * levels + "12" + "}" * levels))


def references(levels: int) -> Json:
    """Each level doubles the fields."""
    below = [{"$ref": f"#/$defs/{level}"} for level in range(levels + 1)]
    definitions = {"0": NUMBER} | {str(level + 1): fields(a=below[level], b=below[level]) for level in range(levels)}
    return case(fields(top=below[-1]) | {"$defs": definitions}, TEXT, {}, partial=True)


def checks() -> Iterator[tuple[str, Json, Json]]:
    prose, rows, digits = (
        contract(8200),
        invoice(55_000),
        case(fields(total=NUMBER), "12 " * (8 * MIB // 3), {"total": 12}),
    )
    yield "Text, 8 MiB: a contract", sized(prose, 8 * MIB), sized(prose, 8 * MIB + 1)
    yield "Text, 8 MiB: an invoice of 55,000 rows", sized(rows, 8 * MIB), sized(rows, 8 * MIB + 1)
    yield "Text, 8 MiB: nothing but numbers", sized(digits, 8 * MIB), sized(digits, 8 * MIB + 1)
    yield "A record, 8 MiB", long_record(8 * MIB), long_record(8 * MIB + 1)
    yield "A record, 500,000 values", many_values(499_990), many_values(500_001)
    yield "A record, 128 levels", deep_record(128), deep_record(130)
    yield "A spec, 1 MiB", long_spec(MIB), long_spec(MIB + 1)
    yield "A spec, 48 levels", deep_spec(48), deep_spec(49)
    yield "A spec, 20,000 fields", form(19_999), form(20_001)
    yield "The same through `$ref`: 2^14 and 2^41", references(13), references(40)
    yield "A rule, 2,000 bytes", ruled("total > 0" + " + 0" * 497 + "   "), ruled("total > 0" + " + 0" * 498)
    yield "A rule, 32 levels", ruled("(" * 31 + "total > 0" + ")" * 31), ruled("(" * 33 + "total > 0" + ")" * 33)


def files() -> Iterator[tuple[str, str, bytes, bytes]]:
    yield "A file, 64 MiB", "a.txt", b"a" * (64 * MIB), b"a" * (64 * MIB + 1)
    yield "A PDF, 2,000 pages", "a.pdf", dense_pdf(2000), dense_pdf(2001)
    yield "HTML, 1,000 levels", "a.html", b"<div>" * 997 + b"a", b"<div>" * 1001 + b"a"
    yield (
        "The same: 8 MiB of paragraphs, and 64 MiB of open tags",
        "a.html",
        b"<p>a</p>" * MIB,
        b"<div>" * (64 * MIB // 5),
    )
    wide, narrow = b"a" * 396 + b"|b\n-|-\n", b"a|b\n"
    yield "Converted text, 64 MiB", "a.md", wide + narrow * 167_000, wide + narrow * 168_000
    head = b"a|b\n-|-\n"
    yield "Converting, 1 GiB: 1 and 16 million table rows", "a.md", head + narrow * MIB, head + narrow * 15 * MIB


def attempt(site: Site, arguments: str) -> Attempt:
    site.start([STOPWATCH, "process", "cost.json", *CAPS, *reread(arguments)]).wait()
    cost = json.loads(site.read("cost.json"))
    said = site.read("errors") or site.read()
    return cost["status"], f"{duration(cost['ms'])}, {cost['mib']:.0f} MiB", said.partition("\n")[0][:120]


def row(what: str, under: Attempt, over: Attempt) -> Row:
    done = under[1] if under[0] == 0 else f"{under[1]}: {under[2]}"
    met = (under[0], over[0]) == (0, 2)
    return Row(what, f"under: {done}", f"over: {over[1]}: {over[2]}", "done, and refused", met)


def both_sides(site: Site, _: Corpus) -> Iterator[Row]:
    def check(example: Json) -> Attempt:
        spec = example["spec"]
        spec = spec if isinstance(spec, str) else site.write("spec.json", compact(spec))
        inputs = f"{site.write('a.txt', example['text'])} {site.write('a.json', compact(example['record']))}"
        return attempt(site, f"check {inputs} --json --spec {spec} {'--partial' * example['partial']}")

    def convert(name: str, content: bytes) -> Attempt:
        (site.folder / name).write_bytes(content)
        return attempt(site, f"text {name}")

    def line(size: int) -> Attempt:
        site.write("a.jsonl", json.dumps(invoice(1)).ljust(size) + "\n")
        return attempt(site, "check --jsonl a.jsonl")

    def yaml(size: int) -> Attempt:
        site.write("a.yaml", "properties: {total: {type: number}}\n#".ljust(size, "a"))
        return attempt(site, "spec check a.yaml")

    site.warm_cache()
    for what, under, over in checks():
        yield row(what, check(under), check(over))
    for what, name, smaller, larger in files():
        yield row(what, convert(name, smaller), convert(name, larger))
    yield row("A line of JSONL, 64 MiB", line(64 * MIB), line(64 * MIB + 1))
    yield row("A YAML file, 8 MiB", yaml(8 * MIB), yaml(8 * MIB + 1))
