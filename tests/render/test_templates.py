"""What a template, ours or a user's, is not allowed to do."""

import http.server
import threading

import pytest

import sheetgen
from sheetgen import SheetgenError, SheetgenWarning
from tests.pages import all_text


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
