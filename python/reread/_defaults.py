"""The values that a Pydantic model fills in. They need not be printed, but must not be untrue."""

import json
from collections.abc import Iterator
from typing import Any

from . import _native
from ._records import child, from_json, is_model, keys_of, to_json

Keys = tuple[str | int, ...]


class Defaults:
    def __init__(self, spec: _native.Spec) -> None:
        self._spec = spec

    def findings(self, text: str, record: str, parsed: object) -> list[dict[str, Any]]:
        """On the keys that a record leaves out, where the document says otherwise than their default."""
        whole = from_json(record)
        filled = dict(_filled_in(parsed, whole))
        for keys, value in filled.items():
            _holder(whole, keys)[keys[-1]] = value
        errors = self._judge(text, to_json(whole), filled)[0].values()
        changes = {"code": "MISSED_VALUE", "rule": "default", "spans": [], "related": []}
        return [it | changes | {"message": f"Left out, a field takes its default: {it['message']}"} for it in errors]

    def written(self, text: str, instance: object) -> str:
        """Without the defaults of which the document says nothing."""
        record, filled = to_json(instance), dict(_filled_in(instance, None))
        errors, confirmed = self._judge(text, record, filled)
        unspoken = filled.keys() - errors.keys() - confirmed
        whole = from_json(record) if unspoken else record
        for keys in unspoken:
            del _holder(whole, keys)[keys[-1]]
        return to_json(whole)

    def _judge(self, text: str, record: str, filled: dict[Keys, object]) -> tuple[dict[Keys, Any], set[Keys]]:
        """The errors of those that the document contradicts, and those that it confirms."""
        if not filled:
            return {}, set()
        report = json.loads(self._spec.check(_native.Document(text), record, ""))
        named = {"".join(child("", key) for key in keys): keys for keys in filled}
        grounding = {field: report["grounding"].get(field, {}) for field in named}
        errors = {
            named[it["field"]]: it
            for it in report["findings"]
            if it["severity"] == "error" and it["field"] in named
            # One that is printed somewhere by chance is no claim about that place.
            if it.get("candidate") or it["spans"] and grounding[it["field"]].get("status") != "printed"
        }
        return errors, {named[field] for field, one in grounding.items() if one.get("confirmed_by")}


def _filled_in(value: Any, given: Any, keys: Keys = ()) -> Iterator[tuple[Keys, object]]:
    """`given` is the JSON that the value was made of, or None for an instance, which knows what it was given."""
    if getattr(value, "__pydantic_root_model__", False):
        yield from _filled_in(value.root, given, keys)
    elif is_model(value) and isinstance(given, dict | None):
        fields = keys_of(value.__class__)
        for name, key in fields.items():
            inner = getattr(value, name, None)
            if name in getattr(value, "__pydantic_fields_set__", fields) and (given is None or key in given):
                if given is None or given[key] is not None:
                    yield from _filled_in(inner, given and given[key], (*keys, key))
            elif inner is not None and not is_model(inner) and not isinstance(inner, list | dict | set | tuple):
                yield (*keys, key), inner
    elif isinstance(value, list) and (given is None or isinstance(given, list) and len(given) == len(value)):
        for index, item in enumerate(value):
            if given is None or given[index] is not None:
                yield from _filled_in(item, given and given[index], (*keys, index))


def _holder(record: Any, keys: Keys) -> Any:
    for key in keys[:-1]:
        record = record[key]
    return record
