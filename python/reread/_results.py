"""Reports and outcomes. Their JSON is parsed only as far as it is looked at."""

from __future__ import annotations

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from . import _native
from ._records import from_json, to_json

if TYPE_CHECKING:
    from ._spec import Spec

T = TypeVar("T")
Verdict: TypeAlias = Literal["accept", "confirm", "retry", "review"]
Status: TypeAlias = Literal["accepted", "review", "failed", "rejected"]


class Box(NamedTuple):
    """Pages count from 1, and lengths are fractions of the page. `attachment` is 0 for the document itself."""

    page: int
    left: float
    top: float
    right: float
    bottom: float
    attachment: int = 0


class Span(NamedTuple):
    """`report.text[start:end]` is what it points at. `line` counts from 1."""

    start: int
    end: int
    line: int
    boxes: list[Box]


class Finding(NamedTuple):
    code: str
    rule: str
    severity: Literal["error", "doubt", "warning"]
    retryable: bool
    field: str
    related: list[str]
    spans: list[Span]
    message: str
    candidate: str | None = None


class Grounding(NamedTuple):
    status: Literal["printed", "similar", "derived", "unchecked", "not_found", "absent"]
    spans: list[Span]
    confidence: float
    confirmed_by: Literal["text", "readings", "person"] | None = None
    reasons: list[dict[str, Any]] | None = None


class Usage(NamedTuple):
    input_tokens: int
    output_tokens: int
    cache_creation_input_tokens: int
    cache_read_input_tokens: int


class Attempt(NamedTuple):
    """One time that the model was asked: at first, with `feedback`, or blindly with a `question`."""

    feedback: str | None
    question: str | None
    result: str
    record: Any
    findings: list[Finding]


def _with_spans(part: dict[str, Any]) -> dict[str, Any]:
    def span(one: dict[str, Any]) -> Span:
        return Span(one["start"], one["end"], one["line"], [Box(**box) for box in one.get("boxes", [])])

    return part | {"spans": [span(one) for one in part["spans"]]}


class _Judged:
    def __init__(self, whole: str, text: str, name: str) -> None:
        self._whole, self._name = whole, name
        self.text = text
        """The document's text, which spans index."""

    @cached_property
    def _parts(self) -> dict[str, Any]:
        return self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        """As the command line prints it, with spans in characters."""
        parts: dict[str, Any] = json.loads(self._whole)
        return parts

    def to_json(self) -> str:
        return self._whole

    @cached_property
    def findings(self) -> list[Finding]:
        return [Finding(**_with_spans(finding)) for finding in self._parts["findings"]]

    @cached_property
    def grounding(self) -> dict[str, Grounding]:
        """For each value, null and list, by JSON pointer."""
        return {field: Grounding(**_with_spans(one)) for field, one in self._parts["grounding"].items()}

    def __str__(self) -> str:
        return _native.explain(self._name, self.text, self._whole).rstrip()


class Report(_Judged):
    """The judgement on one record. It is true only if the record is accepted."""

    @property
    def verdict(self) -> Verdict:
        # It comes first, and is often all that is wanted.
        return self._whole[:24].split('"')[3]  # type: ignore[return-value]

    @property
    def feedback(self) -> str | None:
        """The correction to send to the model, if the verdict is `retry`."""
        feedback: str | None = self._parts["feedback"]
        return feedback

    @property
    def breaks_schema(self) -> bool:
        """Whether the record has the wrong types, keys or formats."""
        return "breaks_schema" in self._parts

    def __bool__(self) -> bool:
        return self.verdict == "accept"

    def __repr__(self) -> str:
        return f"<reread.Report {self.verdict}, {len(self.findings)} findings>"

    def _repr_html_(self) -> str:
        from ._notebook import marked

        return marked(self.verdict, self.text, self.findings, self.grounding)


class Outcome(_Judged, Generic[T]):
    """What became of a document. It is true only if its record is accepted."""

    def __init__(self, whole: str, text: str, name: str, spec: Spec[T]) -> None:
        super().__init__(whole, text, name)
        parts, self._spec, self._exact = self._parts, spec, from_json(whole)
        self.status: Status = parts["status"]
        self.reason: str | None = None if self else parts["reason"]
        """Why it was not accepted, as a code."""
        self.message: str | None = None if self else parts["message"]
        self.attempts: int = parts["attempts"]
        self.usage = Usage(**parts["usage"])
        self.verified_against: Literal["text", "ocr", "transcription"] = parts["verified_against"]
        self.document_id: str = parts["document_id"]
        self.json: str | None = None if parts["record"] is None else to_json([self._exact["record"]])[1:-1]
        """The record as JSON text, whether or not the Pydantic model takes it."""

    @cached_property
    def record(self) -> T | None:
        """The accepted record, or else the best attempt if the Pydantic model takes that. Test `status` first."""
        try:
            return None if self.json is None else self._spec.parse(self.json)
        except Exception:
            if self:
                raise
            return None

    @cached_property
    def history(self) -> list[Attempt]:
        return [
            Attempt(
                one["feedback"],
                one.get("question"),
                one["result"],
                exact["record"],
                [Finding(**_with_spans(finding)) for finding in one["findings"]],
            )
            for one, exact in zip(self._parts.get("history", []), self._exact.get("history", []), strict=True)
        ]

    def __bool__(self) -> bool:
        return self.status == "accepted"

    def _heading(self) -> str:
        return self.status + (f": {self.message}" if self.message else "")

    def __repr__(self) -> str:
        return f"<reread.Outcome {self.status}{f' ({self.reason})' if self.reason else ''}: {self.record!r}>"

    def _repr_html_(self) -> str:
        from ._notebook import marked

        return marked(self._heading(), self.text, self.findings, self.grounding)


class Accepted(Outcome[T]):
    """An outcome of which a type checker knows that it has a record."""

    status: Literal["accepted"]
    record: T

    def __bool__(self) -> Literal[True]:
        return True


class Unaccepted(Outcome[T]):
    status: Literal["review", "failed", "rejected"]

    def __bool__(self) -> Literal[False]:
        return False


def outcome_of(whole: str, text: str, name: str, spec: Spec[T]) -> Outcome[T]:
    return (Accepted if json.loads(whole)["status"] == "accepted" else Unaccepted)(whole, text, name, spec)
