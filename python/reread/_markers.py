"""`Annotated` markers, which put reread's keywords into a Pydantic model's schema."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, Unpack


class _Keywords(TypedDict, total=False):
    labels: Sequence[str]
    meaning: str
    kind: str
    free_text: bool
    minor_units: bool | int
    derived: bool | str | Sequence[str]
    derive_when: str
    quote: bool
    essential: bool
    single: bool
    min_confidence: float
    rules: Sequence[str | Mapping[str, Any]]
    criteria: str | Sequence[str]
    examples: str | Sequence[str]
    values: Mapping[str, Mapping[str, Any]]
    source: str
    document: Sequence[str]
    unique: Sequence[str]


class Keywords:
    """Sets `x-` keywords: `Annotated[str, Keywords(kind="name", essential=True)]`."""

    def __init__(self, **keywords: Unpack[_Keywords]) -> None:
        self.keywords = {"x-" + name.replace("_", "-"): value for name, value in keywords.items()}

    def __get_pydantic_json_schema__(self, schema: Any, handler: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        return handler(schema) | self.keywords

    def __repr__(self) -> str:
        return f"Keywords({self.keywords})"


class Labels(Keywords):
    """What a field is printed under, beside its name: `Annotated[date, Labels("Issued", "Datum")]`."""

    def __init__(self, *labels: str) -> None:
        super().__init__(labels=list(labels))
