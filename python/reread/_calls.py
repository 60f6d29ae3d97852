"""`check`, `extract`, `submit` and `serve`, each with its async form."""

import datetime
import os
from collections.abc import Sequence
from typing import Any, Literal, TypedDict, TypeVar, Unpack, overload

from . import _native
from ._ask import Ask, reply_of, request_of
from ._documents import Source, aread, as_text, opened, read
from ._native import Document, Error
from ._records import is_model, to_json
from ._results import Accepted, Outcome, Report, Unaccepted, outcome_of
from ._spec import Spec, compiled
from ._waiting import Call, Wait, awaitable, blocking

T = TypeVar("T")
Db = str | os.PathLike[str]


class Reading(TypedDict, total=False):
    locale: str | None
    today: datetime.date | str | None
    min_confidence: float | None


class CheckOptions(Reading, total=False):
    second: object
    partial: bool
    explain: bool
    places: str | None
    hidden: str | None


class Models(Reading, total=False):
    provider: Literal["anthropic", "bedrock", "vertex", "openai"] | None
    model: str | None
    confirm_model: str | None
    max_retries: int
    max_tokens: int


class ExtractOptions(Models, total=False):
    ask: Ask | None
    attach: Sequence[Source]
    db: Db | None


class SubmitOptions(Reading, total=False):
    second: object
    attach: Sequence[Source]
    db: Db | None


class ServeOptions(Models, total=False):
    host: str
    port: int
    db: Db | None


def check(document: Source, record: object, spec: Any = None, **options: Unpack[CheckOptions]) -> Report:
    """Judges a record against its document, without a model.

    The document is text, bytes or a Path. The record is a Pydantic instance or, beside a `spec`, a dict or JSON text.
    `second` is another record, made without sight of this one, and settles the doubts on which the two agree.
    """
    if isinstance(document, bytes | os.PathLike):
        document = read(document)
    text, name = (document.text, document.name) if isinstance(document, Document) else (_text(document), "text")
    checker, given = _spec_for(record, spec), _checked(options, CheckOptions) if options else {}
    written = checker.written(text, record)
    # An instance has passed its validators, and half a record cannot.
    is_validated = type(record) is checker.annotation or given.get("partial")
    if not is_validated and (findings := checker.findings(text, written)):
        given["findings"] = findings
    return Report(checker.native.check(document, written, to_json(given) if given else ""), text, name)


async def acheck(document: Source, record: object, spec: Any = None, **options: Unpack[CheckOptions]) -> Report:
    """As `check`, and a file is read meanwhile."""
    return check(
        await aread(document) if isinstance(document, bytes | os.PathLike) else document, record, spec, **options
    )


def _extract(document: Source, spec: Any, options: ExtractOptions) -> Call[Outcome[Any]]:
    given, checker = _checked(options, ExtractOptions), compiled(spec)
    ask = given.pop("ask", None)
    if ask and ("provider" in given or "confirm_model" in given):
        raise TypeError("`ask` chooses its own models: leave out `provider` and `confirm_model`")
    files = yield from _files(document, given)
    order = _order({"model": "ask"} | given if ask else given, given.get("db"))
    whole, text = yield Wait(
        lambda notify: _native.extract(checker.native, files, order, ask is not None, notify),
        lambda asked: ask(request_of(asked)),
        reply_of,
    )
    return outcome_of(whole, text, files[0].name, checker)


@overload
def extract(
    document: Source, spec: type[T] | Spec[T], **options: Unpack[ExtractOptions]
) -> Accepted[T] | Unaccepted[T]: ...
@overload
def extract(document: Source, spec: object, **options: Unpack[ExtractOptions]) -> Outcome[Any]: ...
def extract(document: Source, spec: object, **options: Unpack[ExtractOptions]) -> Outcome[Any]:
    """Has a model extract the record, and correct or confirm it, until it is accepted or needs a person.

    The model is Claude, another `provider`'s, or whatever `ask(request)` calls. With `db`, the outcome is stored for
    review, and no stored reply is paid for again.
    """
    return blocking(_extract)(document, spec, options)


@overload
async def aextract(
    document: Source, spec: type[T] | Spec[T], **options: Unpack[ExtractOptions]
) -> Accepted[T] | Unaccepted[T]: ...
@overload
async def aextract(document: Source, spec: object, **options: Unpack[ExtractOptions]) -> Outcome[Any]: ...
async def aextract(document: Source, spec: object, **options: Unpack[ExtractOptions]) -> Outcome[Any]:
    """As `extract`. Cancelling it hangs up on the model."""
    return await awaitable(_extract)(document, spec, options)


def _submit(document: Source, record: object, spec: Any = None, **options: Unpack[SubmitOptions]) -> Call[Outcome[Any]]:
    """Stores a record that your own pipeline extracted: it is accepted, or waits in review.

    `db` is a SQLite file or a postgres:// URL: by default REREAD_DB, or reread.db.
    """
    given, checker = _checked(options, SubmitOptions), _spec_for(record, spec)
    files = yield from _files(document, given)
    written = checker.written("\n".join(file.text for file in files), record)
    order = _order(given, given.get("db") or _usual_db())
    whole, text = yield Wait(lambda notify: _native.submit(checker.native, files, written, order, notify))
    return outcome_of(whole, text, files[0].name, checker)


def _serve(*specs: Any, **options: Unpack[ServeOptions]) -> Call[None]:
    """Runs `reread serve`, and prints its link. The specs' validators judge reviewers' corrections too."""
    given, natives = _checked(options, ServeOptions), [compiled(spec).native for spec in specs]
    host, order = given.get("host", "127.0.0.1"), _order(given, given.get("db") or _usual_db())
    address = f"{f'[{host}]' if ':' in host else host.replace('localhost', '127.0.0.1')}:{given.get('port', 7373)}"
    yield Wait(
        lambda notify: _native.serve(natives, address, order, notify), lambda link: print("Open", link, flush=True)
    )


submit, asubmit = blocking(_submit), awaitable(_submit)
serve, aserve = blocking(_serve), awaitable(_serve)


def _text(document: object) -> str:
    if not isinstance(document, str):
        raise TypeError(f"a document is text, bytes, a Path or what reread.read gives, not {type(document).__name__}")
    return as_text(document)


def _spec_for(record: object, spec: Any) -> Spec[Any]:
    if spec is None and not is_model(record):
        raise Error("a record that is no Pydantic instance needs a `spec`: a model class, a schema or a built-in name")
    return compiled(type(record) if spec is None else spec)


def _checked(options: Any, kind: Any) -> dict[str, Any]:
    """Without those that are None."""
    if unknown := options.keys() - kind.__optional_keys__:
        raise TypeError(f"there is no option {min(unknown)!r}; there are {', '.join(sorted(kind.__optional_keys__))}")
    return {key: to_json(value) if key == "second" else value for key, value in options.items() if value is not None}


def _files(document: Source, given: dict[str, Any]) -> Call[list[Document]]:
    attached, files = given.get("attach", []), []
    for source in [document, *([attached] if isinstance(attached, str | bytes | os.PathLike | Document) else attached)]:
        files.append((yield from opened(source)))
    return files


def _usual_db() -> str:
    return os.environ.get("REREAD_DB") or "reread.db"


def _order(given: dict[str, Any], db: Db | None) -> str:
    def only(*keys: str) -> dict[str, Any]:
        return {key: given[key] for key in keys if key in given}

    order = only("provider", "model", "confirm_model") | {
        "options": only("locale", "today", "min_confidence", "second"),
        "policy": only("max_retries", "max_tokens"),
        "db": db and (db if isinstance(db, str) and ("://" in db or "=" in db) else os.path.abspath(db)),
    }
    return to_json(order)
