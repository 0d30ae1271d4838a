"""The one YAML loader: fills a msgspec type from nodes, and names the line of any fault."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import inspect as kinds

from pibox.files.nodes import MAX_NODES, Node, parse_yaml, short, stray_space_cure, stray_spaces
from pibox.files.text import read_text
from pibox.model.errors import InputError, Place, suggest

T = TypeVar("T")

FORMAT = 1

_NOTHING = ("", "~", "null", "Null", "NULL")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}(\.0*)?")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,18}\.?[0-9]*|\.[0-9]+)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_kind_of = cache(kinds.type_info)


class Document:
    def __init__(self, path: Path, text: str | None = None, most_nodes: int = MAX_NODES) -> None:
        """`text` is the file's content, where the caller has read it already."""
        self._name = str(path)
        text = read_text(path) if text is None else text
        self._root = parse_yaml(text, self._name, most_nodes)
        self._stray_spaces = stray_spaces(text)
        self._take_format()

    def load(self, schema: type[T]) -> T:
        return cast(T, self._convert(self._root, _kind_of(cast(Any, schema)), "the file"))

    def place(self, *keys: str | int) -> Place:
        """The line of a value, or of the nearest thing round it that the file does state."""
        node = self._root
        for key in keys:
            if isinstance(node.value, dict) and key in node.value:
                node = node.value[str(key)]
            elif isinstance(node.value, list) and isinstance(key, int):
                node = node.value[key]
        return Place(self._name, node.line)

    def _take_format(self) -> None:
        entries = self._root.value
        node = entries.pop("format", None) if isinstance(entries, dict) else None
        if node and self._convert(node, kinds.IntType(ge=1), "'format'") > FORMAT:
            raise self._error(node, "a newer pibox wrote this file.", "Upgrade pibox to open it.")

    def _convert(self, node: Node, kind: kinds.Type, what: str) -> Any:
        match kind:
            case kinds.UnionType():
                [inner] = [each for each in kind.types if not isinstance(each, kinds.NoneType)]
                return None if _is_nothing(node) else self._convert(node, inner, what)
            case kinds.StructType():
                return self._struct(node, kind, what)
            case kinds.DictType():
                return {
                    key: self._convert(value, kind.value_type, f"'{short(key)}'")
                    for key, value in self._entries(node, what).items()
                }
            case kinds.VarTupleType():
                return self._list(node, kind, what)
        if not isinstance(node.value, str):
            raise self._error(
                node, f"{what} takes one value, not a list or keys.", "If it is text, quote it."
            )
        return self._scalar(node, node.value.strip(), kind, what)

    def _struct(self, node: Node, kind: kinds.StructType, what: str) -> Any:
        fields = {field.name: field for field in kind.fields}
        values = {}
        for key, value in self._entries(node, what).items():
            if key not in fields:
                shown = short(key)
                raise self._error(value, f"{what} has no key '{shown}'.", suggest(shown, fields))
            values[key] = self._convert(value, fields[key].type, f"'{key}'")
        for key, field in fields.items():
            if field.required and key not in values:
                raise self._error(node, f"{what} lacks '{key}'.", f"Add `{key}:` and its value.")
        return kind.cls(**values)

    def _entries(self, node: Node, what: str) -> dict[str, Node]:
        if isinstance(node.value, dict):
            return node.value
        if _is_nothing(node):
            return {}
        raise self._error(node, f"{what} must hold keys.", "Write `key: value`, one to a line.")

    def _list(self, node: Node, kind: kinds.VarTupleType, what: str) -> tuple[Any, ...]:
        if isinstance(node.value, list):
            items = node.value
        elif _is_nothing(node) and node.value not in ("Null", "NULL"):  # Those may be names.
            items = []
        elif isinstance(node.value, str) and isinstance(kind.item_type, kinds.StrType):
            items = [node]
        else:
            raise self._error(node, f"{what} must be a list.", "Start each entry with `- `.")
        if len(items) < (kind.min_length or 0):
            raise self._error(node, f"{what} is too short.", f"List at least {kind.min_length}.")
        if kind.max_length is not None and len(items) > kind.max_length:
            raise self._error(node, f"{what} is too long.", f"List at most {kind.max_length}.")
        return tuple(self._convert(item, kind.item_type, f"this entry of {what}") for item in items)

    def _scalar(self, node: Node, text: str, kind: kinds.Type, what: str) -> object:
        match kind:
            case kinds.StrType():
                if "\0" in text:
                    raise self._error(node, f"{what} holds a NUL.", "Put backslashes in 'quotes'.")
                if kind.min_length and not text:
                    raise self._error(node, f"{what} is empty.", "Fill it in; quote text with a #.")
                if kind.max_length and len(text) > kind.max_length:
                    raise self._error(node, f"{what} is too long.", f"Cut it to {kind.max_length}.")
                return text
            case kinds.LiteralType():
                if text.lower() not in kind.values:
                    cure = suggest(short(text), map(str, kind.values))
                    raise self._error(node, f"{what} cannot be '{short(text)}'.", cure)
                return text.lower()
            case kinds.BoolType():
                if text.lower() not in _TRUTH:
                    raise self._error(
                        node, f"{what} cannot be '{short(text)}'.", "Write true or false."
                    )
                return _TRUTH[text.lower()]
            case kinds.IntType() | kinds.FloatType():
                return self._number(node, text, kind, what)
        raise TypeError(f"no YAML form for {kind}")

    def _number(
        self, node: Node, text: str, kind: kinds.IntType | kinds.FloatType, what: str
    ) -> float:
        whole = isinstance(kind, kinds.IntType)
        if (_WHOLE if whole else _DECIMAL).fullmatch(text):
            number = int(text.partition(".")[0]) if whole else float(text)
            if (kind.ge is None or number >= kind.ge) and (kind.le is None or number <= kind.le):
                return number
        wanted = "a whole number" if whole else "a plain number"
        span = f" from {kind.ge:g}" if kind.ge is not None else ""
        span += f" to {kind.le:g}" if kind.le is not None else ""
        raise self._error(node, f"{what} cannot be '{short(text)}'.", f"Write {wanted}{span}.")

    def _error(self, node: Node, problem: str, cure: str) -> InputError:
        # A quoted value may hold escapes that would steer the terminal.
        shown = _CONTROL.sub(lambda found: repr(found[0])[1:-1], problem)
        cure = " ".join(filter(None, (stray_space_cure(self._stray_spaces, node.line), cure)))
        return InputError(Place(self._name, node.line), shown, cure)


def _is_nothing(node: Node) -> bool:
    return not node.quoted and node.value in _NOTHING
