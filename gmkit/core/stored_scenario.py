"""A scenario's records as a journal embeds them: plain JSON, with the fields' names for keys."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from gmkit.core.name import Name

Stored = dict[str, Any]
R = TypeVar("R", bound=NamedTuple)

_field_types = cache(get_type_hints)


def to_stored(value: object) -> Any:
    """Records become objects at any depth, and a `Name` its text."""
    if isinstance(value, Name):
        return value.text
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: to_stored(each) for key, each in value.items()}
    return list(map(to_stored, value)) if isinstance(value, list | tuple) else value


def from_stored(record: type[R], stored: Mapping[str, Any], /, **given: object) -> R:
    """Reads each field by its annotation, but for those that are `given`."""
    types = _field_types(record)
    fields = {key: _read(types[key], stored[key]) for key in types.keys() - given & stored.keys()}
    return record(**fields, **given)  # type: ignore[call-overload,no-any-return]


def _read(kind: Any, value: Any) -> Any:
    if value is None or kind is type(value):
        return value
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:  # X | None
        return _read(inner[0], value)
    if origin is tuple:
        return tuple(_read(inner[0], each) for each in value)
    if origin is Mapping and isinstance(value, list):  # Records that are found by their ids.
        return {each["id"]: _read(inner[1], each) for each in value}
    if kind is Name and isinstance(value, str):
        return Name.parse(value)
    if hasattr(kind, "_fields"):
        return from_stored(kind, value) if isinstance(value, dict) else kind(*value)
    return kind(value) if origin is None and issubclass(kind, Enum) else value
