"""A Pydantic model's own validators, as findings. Core decides whether the model or the document is at fault."""

import json
import re
from collections.abc import Iterator
from types import CodeType
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from ._defaults import Defaults
from ._records import child, from_json, keys_of

# More say the same thing again.
_MOST = 100
_OWN = ("value_error", "assertion_error")


class Model:
    """Any type that Pydantic validates."""

    def __init__(self, annotation: Any) -> None:
        self._adapter = TypeAdapter[Any](annotation)
        # The title names the kind of document in the store, and `list[Item]` has none.
        self.schema = json.dumps({"title": re.sub(r"[\w.<>]*\.", "", str(annotation))} | self._adapter.json_schema())
        parts = list(_parts(self._adapter.core_schema))
        self._has_decimals = any(part["type"] == "decimal" for part in parts)
        self.has_defaults = any(part["type"] == "default" and part.get("default", True) is not None for part in parts)
        self.has_own_validators = any(map(_is_own_validator, parts))
        classes = [part["cls"] for part in parts if part["type"] in ("model", "dataclass")]
        self._keys = {pair for cls in classes for pair in keys_of(cls).items()}
        self._helpers = {name: code for cls in classes for name, code in _methods(cls)}

    def parse(self, record: str) -> Any:
        # From JSON, Pydantic takes a number through a float.
        if self._has_decimals:
            return self._adapter.validate_python(from_json(record), strict=False)
        return self._adapter.validate_json(record)

    def findings(self, defaults: Defaults | None, text: str, record: str) -> list[dict[str, Any]]:
        try:
            parsed = self.parse(record)
        except ValidationError as invalid:
            # Core names what is no JSON.
            errors = [error for error in invalid.errors(include_url=False) if error["type"] != "json_invalid"]
            whole = json.loads(record) if errors else None
            found = {finding["field"]: finding for finding in (self._finding(it, whole) for it in errors[:_MOST])}
            return list(found.values())
        except json.JSONDecodeError:
            return []
        except Exception as error:
            message = f"A validator raised {type(error).__name__}: {error}"
            return [_finding("RULE_FAILED", "", message) | {"rule": "validator_raised", "retryable": False}]
        return defaults.findings(text, record, parsed) if defaults else []

    def _finding(self, error: ErrorDetails, record: Any) -> dict[str, Any]:
        field, value, parent = "", record, record
        # The place also has the names of unions' members, which are no keys.
        for step in error["loc"]:
            if isinstance(value, dict) and step in value or isinstance(value, list) and step in range(len(value)):
                field, value, parent = child(field, step), value[step], value  # type: ignore[index]
        cause = error.get("ctx", {}).get("error")
        said = (str(cause) if error["type"] in _OWN and str(cause) else error["msg"]).rstrip(".")
        if error["type"] not in _OWN:
            return _finding("SCHEMA_VIOLATION", field, f"{'.'.join(map(str, error['loc'])) or 'The record'}: {said}.")
        names = self._names_read(cause)
        related = _named_within(value, field, names)
        if field and isinstance(parent, dict):
            # A field's validator is handed the fields before it.
            related += [child(field.rpartition("/")[0], key) for key in parent if key in names]
        finding = _finding("RULE_FAILED", field, f"{said[:1].upper()}{said[1:]}.")
        return finding | {"related": related}

    def _names_read(self, cause: object) -> set[str]:
        """The keys of the fields that the failed validator's code names, or the methods that it calls."""
        names: set[str] = set()
        trace, codes = getattr(cause, "__traceback__", None), []
        while trace:
            codes.append(trace.tb_frame.f_code)
            trace = trace.tb_next
        while codes:
            code = codes.pop()
            new = {name for name in code.co_names + code.co_consts if isinstance(name, str)} - names
            names |= new
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            codes += [self._helpers[name] for name in new & self._helpers.keys()]
        return {key for name, key in self._keys if name in names or key in names}


def _finding(code: str, field: str, message: str) -> dict[str, Any]:
    return {"code": code, "rule": "schema_validator", "severity": "error", "retryable": True} | {
        "field": field,
        "message": message,
    }


def _named_within(value: Any, pointer: str, names: set[str]) -> list[str]:
    """Where no key of an object is named, all of it is meant."""
    inner: list[str] = []
    if isinstance(value, dict):
        inner = [it for key in value if key in names for it in _named_within(value[key], child(pointer, key), names)]
    if isinstance(value, list):
        inner = [it for item in value for it in _named_within(item, pointer + "/*", names)]
    return list(dict.fromkeys(inner)) or [pointer]


def _parts(schema: object) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        if isinstance(schema.get("type"), str):
            yield schema
        schema = [inner for key, inner in schema.items() if isinstance(inner, dict | list) and key != "serialization"]
    for inner in schema if isinstance(schema, list | tuple) else []:
        yield from _parts(inner)


def _is_own_validator(part: dict[str, Any]) -> bool:
    function = part.get("function") if part["type"] in ("no-info", "with-info") else None
    module = getattr(getattr(function, "func", function), "__module__", None) or ""
    return "post_init" in part and bool(part["post_init"]) or function is not None and not module.startswith("pydantic")


def _methods(cls: type) -> Iterator[tuple[str, CodeType]]:
    for base in cls.__mro__:
        for name, member in vars(base).items() if not base.__module__.startswith("pydantic") else []:
            code = getattr(getattr(member, "fget", member), "__code__", None)
            if isinstance(code, CodeType):
                yield name, code
