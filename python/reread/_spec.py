"""What can be given as a spec."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, overload

from . import _native
from ._defaults import Defaults
from ._records import from_json, is_model, to_json

if TYPE_CHECKING:
    from ._validators import Model

T = TypeVar("T")
Plain: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
_PLAIN = (str, os.PathLike, Mapping)


class Spec(Generic[T]):
    """A compiled spec: a Pydantic model, a JSON Schema, a built-in name, or the path of a YAML or JSON file.

    Beside a file, such as a learned spec, `model` gives the validators and the type of the records.
    """

    @overload
    def __init__(self, source: type[T]) -> None: ...
    @overload
    def __init__(self, source: Plain, model: type[T]) -> None: ...
    @overload
    def __init__(self: Spec[Any], source: object) -> None: ...
    def __init__(self, source: Any, model: Any = None) -> None:
        self.annotation = model if isinstance(source, _PLAIN) else source
        source = to_json(source) if isinstance(source, Mapping) else source
        self._model: Model | None = None
        self._defaults: Defaults | None = None
        if self.annotation is None:
            self.native = _native.Spec(source, None, False)
            return
        from . import _validators

        model = self._model = _validators.Model(self.annotation)
        source = source if isinstance(source, _PLAIN) else model.schema
        defaults = self._defaults = Defaults(_native.Spec(source, None, False)) if model.has_defaults else None
        self.native = _native.Spec(
            source, lambda text, record: json.dumps(model.findings(defaults, text, record)), model.has_own_validators
        )

    @property
    def name(self) -> str:
        """The kind of document, as the store knows it."""
        return self.native.name

    @property
    def json(self) -> str:
        """The whole spec, for the command line and the browser."""
        return self.native.json

    def written(self, text: str, record: object) -> str:
        return self._defaults.written(text, record) if self._defaults and is_model(record) else to_json(record)

    def findings(self, text: str, record: str) -> list[dict[str, Any]]:
        return self._model.findings(self._defaults, text, record) if self._model else []

    def parse(self, record: str) -> T:
        parsed: T = self._model.parse(record) if self._model else from_json(record)
        return parsed

    def __repr__(self) -> str:
        return f"<reread.Spec {self.name}>"


def compiled(spec: Any) -> Spec[Any]:
    if isinstance(spec, Spec):
        return spec
    if isinstance(spec, Mapping):
        return _kept(to_json(spec))
    if isinstance(spec, os.PathLike) or isinstance(spec, str) and spec.endswith((".json", ".yaml", ".yml")):
        from pathlib import Path

        # A file may be edited while the program runs.
        return _kept(Path(os.path.abspath(spec)), os.path.exists(spec) and os.stat(spec).st_mtime_ns)
    return _kept(spec)


@functools.lru_cache(maxsize=128)
def _kept(spec: Any, *_state: object) -> Spec[Any]:
    return Spec(spec)
