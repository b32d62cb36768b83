"""Turns a call's arguments into the payload that approvers see, and its key into an idempotency key."""

import dataclasses
import hashlib
import json
from datetime import date, time
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from uuid import UUID

from .api import Json

KeyPart = str | int | UUID | None
Key = KeyPart | tuple[KeyPart, ...]


def payload(arguments: dict[str, object]) -> Json:
    shown: Json = json.loads(json.dumps(arguments, default=_as_json, allow_nan=False, sort_keys=True))
    return shown


def idempotency_key(action: str, key: Key) -> str:
    parts = key if isinstance(key, tuple) else (key,)
    # A missing id would make different calls share one request.
    if not parts or not all(isinstance(part, str | int | UUID) and part != "" for part in parts):
        raise ValueError(f"a key is a string, an integer, a UUID or a tuple of them, with none empty; got {key!r}")
    text = json.dumps([action, *map(str, parts)], ensure_ascii=False, separators=(",", ":"))
    return f"gate:{hashlib.sha256(text.encode()).hexdigest()}"


def _as_json(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | UUID | PurePath):
        return str(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if hasattr(value, "model_dump"):  # a Pydantic model
        return value.model_dump(mode="json")
    raise TypeError(f"an approver cannot be shown a {type(value).__name__}: pass JSON, or name the parameter in `omit`")
