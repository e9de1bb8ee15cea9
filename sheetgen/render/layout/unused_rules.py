"""Leaving out the rules of a stylesheet that are for other pages, since WeasyPrint compiles every one."""

import re

_CLASSES = re.compile(r"""\bclass\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_SIMPLE_RULE = re.compile(r"^[ \t]*([\w.&][\w .,>+~*&:-]*)\{[^{}]*\}$", re.MULTILINE)
"""One that has lines to itself, no rule inside it, and no brackets in its selectors."""
_CLASS = re.compile(r"\.([\w-]+)")


def without_unused_rules(css: str, html: str) -> str:
    used = {name for values in set(_CLASSES.findall(html)) for name in " ".join(values).split()}

    def if_used(rule: re.Match[str]) -> str:
        goes_on_a_list = css[max(rule.start() - 80, 0) : rule.start()].rstrip()[-1:] not in ("", "{", "}", ";")
        can_match = any(used.issuperset(_CLASS.findall(selector)) for selector in rule[1].split(","))
        return rule[0] if can_match or goes_on_a_list else ""

    return _SIMPLE_RULE.sub(if_used, css)
