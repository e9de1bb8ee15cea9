"""What a template, ours or a user's, is not allowed to do."""

import http.server
import threading

import pytest
from PIL import ImageChops

import sheetgen
from sheetgen import SheetgenError, SheetgenWarning
from sheetgen.api.printing import render_pdf
from sheetgen.documents.views import design_for
from sheetgen.render.pages.blanks import blank_of
from tests.characters import someone
from tests.pages import all_text, pages_of


def blank(options):
    return sheetgen.blanks("toy", 1, options).pdf()


def problem_of(printing):
    with pytest.raises(SheetgenError) as raised:
        printing()
    return raised.value.problems[0]


def test_an_override_replaces_one_file(overriding):
    assert "Ourownsheet" in all_text(blank(overriding({"sheet.html.j2": "<h1>Our own sheet</h1>"})))


@pytest.mark.parametrize(
    ("template", "code", "line"),
    [
        ("<p style='margin-top:280mm'>Too low</p>", "does-not-fit", None),
        ("<p style='white-space:nowrap'>" + "wide " * 80 + "</p>", "does-not-fit", None),
        ("<p>Under</p><p style='margin-top:-4mm'>Over</p>", "overlap", None),
        ("<p style='display:none'>{{ text('name', 'Name', 50) }}</p>", "slot-distorted", None),
        ("{{ dagger('knacks') }}", "dagger-without-footnote", None),
        ("\n{{ no_such_name }}", "template-failed", 2),
        ("\n\n{% if %}", "template-syntax", 3),
        ("{{ game.__class__.__mro__ }}", "template-failed", 1),
        ("{{ rules.knacks.append('x') }}", "template-failed", 1),
        ("{% include '../secret.txt' %}", "no-template", None),
        ("<style>@font-face{font-family:x;src:url(data:,)}</style>", "font-face", None),
    ],
)
def test_a_faulty_template_is_an_error(overriding, tmp_path, template, code, line):
    (tmp_path / "secret.txt").write_text("secret")
    problem = problem_of(lambda: blank(overriding({"sheet.html.j2": template})))
    assert (problem.code, problem.line) == (code, line)


def test_a_link_cannot_lead_out_of_the_folder(overriding, tmp_path):
    options = overriding({"sheet.html.j2": "{% include 'toy/link' %}"})
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "templates/toy/link").symlink_to(tmp_path / "secret.txt")
    assert problem_of(lambda: blank(options)).code == "link-leads-out"


def test_a_page_loads_neither_files_nor_addresses(overriding, tmp_path):
    requests = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    (tmp_path / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        images = f'<img src="http://127.0.0.1:{server.server_port}/a.png"><img src="{(tmp_path / "a.svg").as_uri()}">'
        with pytest.raises(SheetgenError) as raised:
            blank(overriding({"sheet.html.j2": images}))
        server.shutdown()
    assert len(raised.value.problems) == 2 and not requests


def test_a_renderer_warning_reaches_the_user_every_time(overriding):
    printout = sheetgen.blanks("toy", 1, overriding({"sheet.css.j2": "h1{no-such-property:1}"}))
    assert [note.code for note in render_pdf(printout).notes] == ["renderer-says"]
    with pytest.warns(SheetgenWarning, match="no-such-property"):
        printout.pdf()


def test_a_card_that_does_not_fit_is_named(overriding):
    deck = '{% from "kit/cards.j2" import card %}{% call card("Wordy") %}<p>{{ "word " * 400 }}</p>{% endcall %}'
    problem = problem_of(sheetgen.cards("toy", overriding({"cards/knacks.html.j2": deck})).pdf)
    assert (problem.code, problem.values["holder"]) == ("does-not-fit", "the card “Wordy”")


def test_a_quick_reference_is_one_page_or_an_error(overriding):
    options = overriding({"players.html.j2": "{% for _ in range(90) %}<p>Rule</p>{% endfor %}"})
    assert problem_of(sheetgen.handout("toy", options).pdf).code == "too-many-pages"


def test_our_drawing_of_svg_matches_weasyprints(overriding):
    shapes = """<g transform="rotate(20 30 30) scale(1.5)" fill="#c33" stroke-width="1.2">
    <path d="M5 5h20q9 9 0 14a6 8 0 01-12 3s-9-3-8-17Z"/><rect x="28" y="9" width="12" height="9" rx="3" fill="none"/>
    <ellipse cx="20" cy="30" rx="8" ry="4" stroke="none"/>
    <path d="M30 25h9v9" fill="none" stroke-linecap="butt"/></g>"""

    def picture(fragment):
        pdf = blank(overriding({"sheet.html.j2": "{% call art(90, 60, view=(80, 80)) %}" + fragment + "{% endcall %}"}))
        return pages_of(pdf)[0].picture().convert("L").crop((0, 0, 500, 400))

    ours = picture(shapes)
    blank_of.cache_clear()
    design_for.cache_clear()
    theirs = picture(f'<g opacity="1">{shapes}</g>')
    assert sum(ours.histogram()[:128]) > 3000
    assert ours != theirs and sum(ImageChops.difference(ours, theirs).histogram()[128:]) < 20


def test_a_characters_text_that_does_not_fit_is_named_with_its_line(overriding, write):
    options = overriding({"party.html.j2": '<p style="white-space:nowrap">Looks: {{ party[0].looks }}</p>'})
    file = write("luna.yaml", f"game: toy\nname: Luna\nstats: {someone('toy')['stats']}\nlooks: {'dusty ' * 60}")
    problem = problem_of(sheetgen.handout("toy", options, party=sheetgen.load(file)).pdf)
    assert (problem.code, problem.character, problem.field, problem.line) == ("does-not-fit", "Luna", "looks", 4)


def test_house_rules_are_blamed_only_where_there_are_some(overriding):
    options = overriding({"players.html.j2": "{% for _ in range(90) %}<p>Rule</p>{% endfor %}"})
    plain, ours = (problem_of(sheetgen.handout("toy", options, rules=rules).pdf) for rules in ([], ["gentle"]))
    assert "house rules" not in plain.hint and "templates" in plain.hint and "house rules “gentle”" in ours.hint
