import pytest

from sheetgen.render.layout.unused_rules import without_unused_rules

HTML = """<p title="class=" class="lead wide"><i class='tick'></i><b class=bare></b></p>"""


@pytest.mark.parametrize(
    "rule",
    [
        "p { margin: 0.5mm; }",
        ".lead.wide > .tick { color: red; }",
        ".bare::after {\n  content: '.gone';\n}",
        ".gone, .lead { color: red; }",
        ".lead,\n.gone { color: red; }",
        ".lead," + "\n    " * 30 + ".gone { color: red; }",
        ".gone,\n.lead { color: red; }",
        "p:not(.gone) { color: red; }",
        "a[href$='.gone'] { color: red; }",
        ".gone { content: '}'; }",
    ],
)
def test_a_rule_that_may_match_or_is_not_simple_stays(rule):
    assert without_unused_rules(f"i {{}}\n{rule}\n", HTML) == f"i {{}}\n{rule}\n"


def test_a_rule_for_a_class_that_nothing_has_goes_also_inside_another():
    css = ".lead {\n  .gone b { color: red; }\n  b { color: blue; }\n  &.wide .lost,.gone {\n top: 0;\n }\n}"
    assert without_unused_rules(css, HTML).split() == [".lead", "{", "b", "{", "color:", "blue;", "}", "}"]
