"""Records as JSON text, and back."""

import enum
import functools
import json
from collections.abc import Mapping, Set
from datetime import date, time
from decimal import Decimal
from typing import Any

from . import _native


def to_json(record: object) -> str:
    """JSON text stays as it is."""
    if isinstance(record, str):
        return record
    return record.decode() if isinstance(record, bytes) else _native.to_json(record, _simplify)


def from_json(text: str) -> Any:
    return json.loads(text, parse_float=Decimal)


def child(pointer: str, key: str | int) -> str:
    return pointer + "/" + str(key).replace("~", "~0").replace("/", "~1")


def is_model(record: object) -> bool:
    return hasattr(type(record), "__pydantic_fields__") or hasattr(type(record), "__dataclass_fields__")


@functools.lru_cache(maxsize=256)
def keys_of(model: type) -> dict[str, str]:
    """Each field's key in the schema that records are validated by."""
    fields = getattr(model, "__pydantic_fields__", None) or getattr(model, "__dataclass_fields__", {})
    by_alias = getattr(model, "model_config", {}).get("validate_by_alias", True)

    def key(name: str, field: object) -> str:
        alias = getattr(field, "validation_alias", None)
        choices = getattr(alias, "choices", [alias]) if by_alias else []
        return next((choice for choice in choices if isinstance(choice, str)), name)

    return {name: key(name, field) for name, field in fields.items()}


def _simplify(value: Any) -> object:
    if isinstance(value, Decimal):
        return str(value).encode() if value.is_finite() else float("nan")
    if isinstance(value, date | time):
        return value.isoformat()
    if is_model(value):
        # A model's own dump would follow its serialisers, and may leave fields out or write them otherwise.
        if getattr(value, "__pydantic_root_model__", False):
            return value.root
        fields = {key: getattr(value, name, None) for name, key in keys_of(value.__class__).items()}
        return fields | (getattr(value, "__pydantic_extra__", None) or {})
    if hasattr(value, "get_secret_value"):
        return value.get_secret_value()
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return list(value)
    if hasattr(value, "__index__"):
        return int(value)
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(value)
