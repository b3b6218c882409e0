"""Django's partials as data, for static/js/game/partials.js to fill in on a phone.

So their markup exists once. A <template> element could not hold their conditions and loops.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from django.template import Context, Engine, Node, NodeList, TemplateSyntaxError, Variable
from django.template.base import TextNode, VariableNode
from django.template.defaulttags import CsrfTokenNode, ForNode, IfNode, WithNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.l10n import LocalizeNode
from django.utils.safestring import SafeString

from scorekeeper.pictures.icons import icon

# The filters and operators that the script has.
FUNCTIONS = {
    *("add", "capfirst", "default", "format_number", "join", "length", "linebreaksbr"),
    *("listed", "signed", "slice", "and", "or", "not", "==", "!=", ">", "is", "is not"),
}
_CONSTANTS = {"None": None, "True": True, "False": False}
_CSRF_FIELD = [
    '<input type="hidden" name="csrfmiddlewaretoken" value="',
    ["say", "csrf_token"],
    '">',
]

# A dotted name, or a function's name and then its arguments.
Expression = str | list[Any]


@cache
def partials_json(*names: str) -> SafeString:
    """Returns the named templates as the text of a JSON script element.

    A branch whose condition names `request` is the server's alone, and is left out.
    Raises TemplateSyntaxError for a tag or filter that the phone lacks.
    """
    compiled = {name: _nodes(_template(name)) for name in names}
    text = json.dumps(compiled, ensure_ascii=False, separators=(",", ":"))
    # json_script escapes every bracket, and then the page's own markup wouldn't compress with it.
    return SafeString(re.sub(r"(?i)<(?=/script|!--)", r"\\u003C", text))


def _template(name: str) -> NodeList:
    return Engine.get_default().get_template(name).nodelist


def _nodes(nodes: Iterable[Any]) -> list[Any]:
    parts: list[Any] = []
    for part in (part for node in nodes for part in _parts(node)):
        if isinstance(part, str):
            before = parts.pop() if parts and isinstance(parts[-1], str) else ""
            part = re.sub(r"\s+", " ", before + part)
        parts.append(part)
    return parts


def _parts(node: Any) -> Iterator[Any]:
    """Yields text, or a tag's name and then its arguments."""
    if isinstance(node, TextNode):
        yield node.s
    elif isinstance(node, VariableNode):
        yield ["say", _value(node.filter_expression)]
    elif isinstance(node, IfNode):
        yield ["if", *_branches(node)]
    elif isinstance(node, ForNode) and not node.nodelist_empty and not node.is_reversed:
        yield ["for", node.loopvars, _value(node.sequence), _nodes(node.nodelist_loop)]
    elif isinstance(node, WithNode):
        yield from _with(node.extra_context, node.nodelist)
    elif isinstance(node, IncludeNode) and isinstance(node.template.var, str):
        yield from _with(node.extra_context, _template(node.template.var))
    elif isinstance(node, LocalizeNode) and not node.use_l10n:
        yield from _nodes(node.nodelist)
    elif isinstance(node, CsrfTokenNode):
        yield from _CSRF_FIELD
    elif _is_named_icon(node):
        yield node.render(Context())
    else:
        raise TemplateSyntaxError(f"A phone can't fill in {{% {node.token.contents} %}}.")


def _is_named_icon(node: Node) -> bool:
    """True for a tag such as {% icon "print" %}."""
    return isinstance(node, SimpleNode) and node.func is icon and isinstance(node.args[0].var, str)


def _branches(node: IfNode) -> Iterator[list[Any]]:
    for condition, nodes in node.conditions_nodelists:
        test = _condition(condition) if condition else ["literal", True]
        if not re.search(r'"request\b', json.dumps(test)):
            yield [test, _nodes(nodes)]


def _with(names: dict[str, Any], nodes: NodeList) -> list[Any]:
    values = {name: _value(value) for name, value in names.items()}
    return [["with", values, _nodes(nodes)]] if values else _nodes(nodes)


def _condition(condition: Any) -> Expression:
    if condition.id == "literal":
        return _value(condition.value)
    return _call(condition.id, *map(_condition, filter(None, [condition.first, condition.second])))


def _value(expression: Any) -> Expression:
    value = _variable(expression.var)
    for function, arguments in expression.filters:
        value = _call(function._filter_name, value, *(_variable(each) for _, each in arguments))
    return value


def _variable(variable: Any) -> Expression:
    if not isinstance(variable, Variable):
        return ["literal", variable]
    name = str(variable.var)
    if name in _CONSTANTS:
        return ["literal", _CONSTANTS[name]]
    return name if variable.lookups else ["literal", variable.literal]


def _call(name: str, *arguments: Expression) -> Expression:
    if name not in FUNCTIONS:
        raise TemplateSyntaxError(f"A phone has no filter or operator “{name}”.")
    return [name, *arguments]
