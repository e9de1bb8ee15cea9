"""What printers and print shops need, read from the finished PDF."""

import io
from itertools import groupby

import pytest
from pypdf import PdfReader

import sheetgen
from tests.characters import someone
from tests.pages import MM, pages_of
from tests.render.test_imposition import BACK, DECK, assert_same_places, deck, fronts_on, middle


def preferences(pdf):
    return PdfReader(io.BytesIO(pdf)).root_object["/ViewerPreferences"]


def printed_deck(overriding, template=DECK, options=None, **choices):
    templates = {"cards/knacks.html.j2": template.replace("COUNT", "2"), "cards/back.html.j2": BACK}
    return sheetgen.cards("toy", overriding(templates, **options or {}), **choices).pdf()


def marks_along(page, x=None, y=None):
    """The middle of each stroke that crosses a line down or across the page, to a quarter of a millimetre."""
    picture = page.picture(254).convert("L")
    if x is None:
        line = [picture.getpixel((step, round(10 * y))) for step in range(picture.width)]
    else:
        line = [picture.getpixel((round(10 * x), step)) for step in range(picture.height)]
    runs = [[step for step, _ in run] for dark, run in groupby(enumerate(line), lambda at: at[1] < 170) if dark]
    return [(run[0] + run[-1] + 1) / 20 for run in runs if len(run) < 5]


def test_every_pdf_asks_for_actual_size_and_those_for_two_sides_say_how_to_flip(a4, overriding, write):
    large, moth = overriding({}, large_print=True), someone("toy")
    event = write("club.yaml", "{game: toy, tables: [{players: [Sam]}]}")
    one_sided = [
        sheetgen.sheets(moth, a4),
        sheetgen.sheets(moth, a4, fillable=True),
        sheetgen.sheets(moth, large),
        sheetgen.handout("toy", a4),
        sheetgen.cards("toy", a4, backs="fold"),
    ]
    expected = [
        *((printout.pdf(), None) for printout in one_sided),
        (sheetgen.cards("toy", a4, backs="long-edge").pdf(), "/DuplexFlipLongEdge"),
        (sheetgen.cards("toy", a4, backs="short-edge", calibrate=True).pdf(), "/DuplexFlipShortEdge"),
        (sheetgen.handout("toy", a4, booklet=True).pdf(), "/DuplexFlipShortEdge"),
        (sheetgen.pack(event, None, a4, duplex="long-edge").pdf, "/DuplexFlipLongEdge"),
    ]
    found = [(preferences(pdf)["/PrintScaling"], preferences(pdf).get("/Duplex")) for pdf, _ in expected]
    assert found == [("/None", duplex) for _, duplex in expected]


@pytest.mark.parametrize(
    ("paper", "across", "down"),
    [
        ("a4", [10.5, 73.5, 136.5, 199.5], [16.5, 104.5, 192.5, 280.5]),
        ("letter", [13.45, 76.45, 139.45, 202.45], [7.7, 95.7, 183.7, 271.7]),
    ],
)
def test_every_cut_has_a_mark_at_each_end_where_printers_can_print(overriding, paper, across, down):
    stat_cards = sheetgen.blanks("toy", 1, overriding({"card.html.j2": ""}, paper=paper), layout="card")
    for [page] in deck(overriding, 1, paper), pages_of(stat_cards.pdf()):
        (width, height), side = page.size, across[0] - 2
        assert page.margin() >= 6.4
        for y in (down[0] - 2, height - down[0] + 2) if paper == "a4" else (6.7, 9.2, height - 6.7, height - 9.2):
            assert marks_along(page, y=y) == pytest.approx(across, abs=0.15)
        for x in side, width - side:
            assert marks_along(page, x=x) == pytest.approx(down, abs=0.15)


def test_with_a_margin_cards_keep_their_size_and_fewer_go_on_a_page(overriding):
    options = overriding({"cards/knacks.html.j2": DECK.replace("COUNT", "7")}, margin=12.7)
    pages = pages_of(sheetgen.cards("toy", options).pdf())
    assert [len(fronts_on(page)) for page in pages] == [6, 1]
    assert marks_along(pages[0], y=14) == pytest.approx([42, 105, 168], abs=0.15)
    assert min(page.margin() for page in pages) >= 12.6


@pytest.mark.parametrize("large_print", [False, True])
def test_a_margin_holds_on_every_kind_of_page(overriding, write, large_print):
    options, moth = overriding({}, margin=20, paper="letter", large_print=large_print), someone("toy")
    event = write("club.yaml", "{game: toy, duplex: long-edge, tables: [{players: [Sam]}]}")
    pdfs = [sheetgen.pack(event, None, options).pdf, sheetgen.handout("toy", options).pdf()]
    if not large_print:
        ways = [{"layout": "half"}, {"layout": "card"}, {"engine": "html"}, {"fillable": True}]
        pdfs += [sheetgen.sheets(moth, options, **way).pdf() for way in ways]
        pdfs.append(sheetgen.handout("toy", options, booklet=True).pdf())
        pdfs.append(sheetgen.cards("toy", options, calibrate=True, offset=(-3, 0)).pdf())
    pages = [page for pdf in pdfs for page in pages_of(pdf) if page.letters]
    assert min(page.margin() for page in pages) >= 19.9
    assert not large_print or min(letter.size for page in pages for letter in page.letters) >= 15.99


def test_a_form_keeps_its_fields_on_their_lines_inside_a_margin(overriding):
    options, moth = overriding({}, margin=20), someone("toy", name="Luna")
    [flat] = pages_of(sheetgen.sheets(moth, options).pdf())[0].find("Luna")
    page = PdfReader(io.BytesIO(sheetgen.sheets(moth, options, fillable=True).pdf())).pages[0]
    left, bottom, _, top = (edge / MM for edge in next(a for a in page["/Annots"] if a.get("/V") == "Luna")["/Rect"])
    assert left < flat.left < left + 1.5 and 297 - top < flat.top < flat.bottom < 297 - bottom


@pytest.mark.parametrize("mono", [False, True])
def test_bleed_parts_the_cards_and_runs_art_past_each_cut(overriding, mono):
    front, back = pages_of(printed_deck(overriding, options={"mono": mono}, bleed=3, backs="long-edge"))
    assert_same_places(fronts_on(front), [(70.5, 54.5), (139.5, 54.5)])
    assert_same_places([middle(found) for found in back.find("ZHHN")], [(70.5, 54.5), (139.5, 54.5)])
    assert marks_along(front, y=7) == pytest.approx([39, 102, 108, 171], abs=0.15)
    for page in front, back:
        picture = page.picture(254).convert("L")
        past_the_cut, past_the_bleed = picture.crop((362, 400, 388, 600)), picture.crop((320, 400, 357, 600))
        assert past_the_cut.getextrema()[0] < 250 and past_the_bleed.getextrema()[0] == 255


@pytest.mark.parametrize("bleed", [0, 3])
def test_single_cards_have_a_page_each_with_the_boxes_that_shops_read(overriding, bleed):
    double = DECK + '{% call card("Wide", span=2) %}<p>Wide</p>{% endcall %}'
    pdf = printed_deck(overriding, double, single=True, bleed=bleed, backs="long-edge")
    for page, width in zip(PdfReader(io.BytesIO(pdf)).pages, [63, 63, 63, 63, 126, 126], strict=True):
        media, bled, trim = ([edge / MM for edge in page[box]] for box in ("/MediaBox", "/BleedBox", "/TrimBox"))
        assert media == bled == pytest.approx([0, 0, width + 2 * bleed, 88 + 2 * bleed], abs=0.01)
        assert trim == pytest.approx([bleed, bleed, width + bleed, 88 + bleed], abs=0.01)
    assert [page.text for page in pages_of(pdf)] == ["F00F", "ZHHN", "F01F", "ZHHN", "Wide", "ZHHN ZHHN"]


@pytest.mark.parametrize(
    ("options", "choices", "code"),
    [
        ({"margin": 26}, {}, "length-out-of-range"),
        ({"margin": float("nan")}, {}, "length-out-of-range"),
        ({}, {"bleed": -1}, "length-out-of-range"),
        ({"margin": 10}, {"single": True}, "options-clash"),
        ({}, {"single": True, "backs": "fold"}, "options-clash"),
        ({}, {"single": True, "backs": "long-edge", "offset": (1, 0)}, "options-clash"),
        ({}, {"bleed": 3, "calibrate": True}, "options-clash"),
        ({"margin": 25, "large_print": True}, {"bleed": 10}, "no-room-for-card"),
    ],
)
def test_what_cannot_be_printed_so_is_refused(overriding, options, choices, code):
    with pytest.raises(sheetgen.UsageError) as raised:
        printed_deck(overriding, options=options, **choices)
    assert raised.value.problems[0].code == code
