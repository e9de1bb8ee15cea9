"""Leaving out the rules of a stylesheet that are for other pages, since WeasyPrint compiles every one."""

import re

_CLASSES = re.compile(r"""\bclass(?=\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))""", re.IGNORECASE)
"""It only looks ahead, so that someone's text that ends in `class=` cannot hide the attribute after it."""
_SIMPLE_RULE = re.compile(r"^[ \t]*([\w.&][\w .,>+~*&:-]*)\{[^{}]*\}$", re.MULTILINE)
"""One that has lines to itself, no rule inside it, and no brackets in its selectors."""
_CLASS = re.compile(r"\.([\w-]+)")


def without_unused_rules(css: str, html: str) -> str:
    used = {name for values in set(_CLASSES.findall(html)) for name in " ".join(values).split()}

    def if_used(rule: re.Match[str]) -> str:
        can_match = any(used.issuperset(_CLASS.findall(selector)) for selector in rule[1].split(","))
        return rule[0] if can_match or not _starts_a_rule(css, rule.start()) else ""

    return _SIMPLE_RULE.sub(if_used, css)


def _starts_a_rule(css: str, position: int) -> bool:
    """Otherwise the rule has more selectors on the lines above."""
    while position and css[position - 1].isspace():
        position -= 1
    return position == 0 or css[position - 1] in "{};"
