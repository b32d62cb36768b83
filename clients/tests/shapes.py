"""Prints the types of countersign.api as the shapes that openapi.js compares."""

import json
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from countersign import api

SCALARS = [(str, "string"), (int, "integer"), (bool, "boolean"), (api.Json, "object")]
# `Terms` is a part of `Submission`, and is checked there.
NAMED = {
    name: it for name, it in vars(api).items() if (is_typeddict(it) or get_origin(it) is Literal) and name != "Terms"
}


def shape(hint):
    known = [*SCALARS, *((it, {"named": name}) for name, it in NAMED.items())]
    return next((found for it, found in known if it == hint), None) or {"values": shape(get_args(hint)[1])}


def field(hint, required):
    choices = set(get_args(hint)) if get_origin(hint) in (Union, UnionType) else {hint}
    (only,) = choices - {NoneType}
    return {"shape": shape(only), "required": required, "nullable": NoneType in choices}


def definition(it):
    if get_origin(it) is Literal:
        return {"enum": get_args(it)}
    return {"fields": {name: field(hint, name in it.__required_keys__) for name, hint in get_type_hints(it).items()}}


print(json.dumps({name: definition(it) for name, it in NAMED.items()}))
