"""What a template, ours or a user's, is not allowed to do."""

import http.server
import threading

import pytest
from PIL import ImageChops

import sheetgen
from sheetgen import SheetgenError, SheetgenWarning
from sheetgen.documents.views import design_for
from sheetgen.render.pages.blanks import blank_of
from tests.pages import all_text, pages_of


def blank(options):
    return sheetgen.blanks("toy", 1, options).pdf()


def test_an_override_replaces_one_file(overriding):
    assert "Ourownsheet" in all_text(blank(overriding({"sheet.html.j2": "<h1>Our own sheet</h1>"})))


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("<p style='margin-top:280mm'>Too low</p>", "does not fit|left out"),
        ("<p style='white-space:nowrap'>" + "wide " * 80 + "</p>", "does not fit"),
        ("<p>Under</p><p style='margin-top:-4mm'>Over</p>", "runs into"),
        ("<p style='display:none'>{{ text('name', 'Name', 50) }}</p>", "hides, stretches or squeezes slot name"),
        ("{{ dagger('knacks') }}", "no footnotes"),
        ("\n{{ no_such_name }}", "sheet.html.j2, line 2"),
        ("\n\n{% if %}", "sheet.html.j2, line 3"),
        ("{{ game.__class__.__mro__ }}", "unsafe"),
        ("{{ rules.knacks.append('x') }}", "unsafe"),
        ("{% include '../secret.txt' %}", "there is no template"),
    ],
)
def test_a_faulty_template_is_an_error(overriding, tmp_path, template, complaint):
    (tmp_path / "secret.txt").write_text("secret")
    with pytest.raises(SheetgenError, match=complaint):
        blank(overriding({"sheet.html.j2": template}))


def test_a_link_cannot_lead_out_of_the_folder(overriding, tmp_path):
    options = overriding({"sheet.html.j2": "{% include 'toy/link' %}"})
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "templates/toy/link").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(SheetgenError, match="leads out"):
        blank(options)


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


def test_a_renderer_warning_reaches_the_user(overriding):
    with pytest.warns(SheetgenWarning, match="no-such-property"):
        blank(overriding({"sheet.css.j2": "h1{no-such-property:1}"}))


def test_a_card_that_does_not_fit_is_named(overriding):
    deck = '{% from "kit/cards.j2" import card %}{% call card("Wordy") %}<p>{{ "word " * 400 }}</p>{% endcall %}'
    with pytest.raises(SheetgenError, match="does not fit on the card “Wordy”"):
        sheetgen.cards("toy", overriding({"cards/knacks.html.j2": deck})).pdf()


def test_a_quick_reference_is_one_page_or_an_error(overriding):
    with pytest.raises(SheetgenError, match="must fit on 1"):
        sheetgen.handout(
            "toy", overriding({"players.html.j2": "{% for _ in range(90) %}<p>Rule</p>{% endfor %}"})
        ).pdf()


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
