"""Checks JSON replies against OpenSubsonic's OpenAPI schema, which is among the fixtures."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlparse
from urllib.request import url2pathname

import pytest
from jsonschema import Draft4Validator, FormatChecker, ValidationError
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT4

from support.subsonic.client import Json

FIXTURES = os.environ.get("EARSHOT_FIXTURES")
OPENAPI = Path(FIXTURES, "opensubsonic/openapi/openapi.json") if FIXTURES else None
needs_schema = pytest.mark.skipif(not OPENAPI, reason="needs EARSHOT_FIXTURES")

DATE_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", re.IGNORECASE)
FORMATS = FormatChecker(formats=())


@FORMATS.checks("date-time")
def is_date_time(value: object) -> bool:
    return not isinstance(value, str) or DATE_TIME.fullmatch(value) is not None


@cache
def load(uri: str) -> Resource[Any]:
    """One file of the schema. OpenAPI 3.0 schemas are close enough to JSON Schema draft 4."""
    path = Path(url2pathname(urlparse(uri).path))
    return DRAFT4.create_resource(json.loads(path.read_bytes()))


def schema_faults(endpoint: str, envelope: Json) -> list[str]:
    """How a reply departs from its endpoint's schema; a fault repeated in a list counts once."""
    uri = OPENAPI.resolve().as_uri()
    node = load(uri).contents
    steps = ("paths", f"/rest/{endpoint}", "get", "responses", "200", "content", "application/json")
    for key in (*steps, "schema"):
        node = node[key]
        if "$ref" in node:
            uri = urljoin(uri, node["$ref"])
            node = load(uri).contents
    registry: Registry[Any] = Registry(retrieve=load)
    validator = Draft4Validator({"$ref": uri}, registry=registry, format_checker=FORMATS)
    faults: dict[tuple[str, str], str] = {}
    for error in causes(validator.iter_errors({"subsonic-response": envelope})):
        place = ".".join(key for key in list(error.absolute_path)[1:] if isinstance(key, str))
        kind = error.message if error.validator == "required" else str(error.validator)
        faults.setdefault((place, kind), f"{place or 'envelope'}: {error.message[-100:]}")
    return list(faults.values())


def causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """Look inside each "success or failure" choice, at the branch that `status` selects."""
    for error in errors:
        inner = error.context or []
        ruled_out = {e.relative_schema_path[0] for e in inner if list(e.path) == ["status"]}
        chosen = [e for e in inner if e.relative_schema_path[0] not in ruled_out]
        yield from causes(chosen) if chosen else [error]
