from hypothesis import given
from hypothesis import strategies as st

from sheetgen.render.text.fitting import CONTINUES, Box, Paragraph, fit
from sheetgen.render.text.fonts import HAND, bundled
from sheetgen.render.text.measuring import clusters, width

FONT = bundled(HAND)


def fit_text(text, box):
    return fit(box, tuple(Paragraph(line, FONT) for line in text.split("\n")))


def lines_of(fitted):
    return ["".join(piece for _, piece in line.runs) for line in fitted.lines]


def test_text_wraps_then_shrinks_then_continues():
    box = Box(100, 40, size=12, smallest=8, rows=2)
    short, wrapped, shrunk, cut = (fit_text(" ".join(["purr"] * count), box) for count in (2, 5, 8, 60))
    assert (short.size, len(short.lines), short.rest) == (12, 1, ())
    assert (wrapped.size, len(wrapped.lines), wrapped.rest) == (12, 2, ())
    assert 8 <= shrunk.size < 12 and not shrunk.rest
    assert cut.rest and lines_of(cut)[-1].endswith(CONTINUES)


def test_a_long_word_shrinks_before_it_is_broken():
    fitted = fit_text("Brackenfoot", Box(70, 60, size=20, smallest=8))
    assert lines_of(fitted) == ["Brackenfoot"]


def test_a_letter_keeps_its_marks_and_an_emoji_stays_whole():
    assert clusters("e\u0301🇫🇷👍🏽👩\u200d🚀") == ["e\u0301", "🇫🇷", "👍🏽", "👩\u200d🚀"]


words = st.text("aWim-éЖ", min_size=1, max_size=30)
passages = st.lists(st.lists(words, max_size=12).map(" ".join), min_size=1, max_size=5).map("\n".join)
boxes = st.builds(
    Box,
    width=st.integers(30, 400),
    height=st.sampled_from([60, 80]),
    size=st.sampled_from([8, 12, 18]),
    smallest=st.just(8),
    rows=st.integers(1, 3),
    align=st.sampled_from(["left", "center", "right"]),
    valign=st.just("ruled"),
)


@given(passages, boxes)
def test_nothing_is_lost_and_nothing_leaves_the_box(text, box):
    fitted = fit_text(text, box)
    kept = "".join([*lines_of(fitted), *(paragraph.text for paragraph in fitted.rest)])
    assert "".join(kept.replace("→", "").split()) == "".join(text.split())
    assert fitted.size >= 8
    for line, shown in zip(fitted.lines, lines_of(fitted), strict=True):
        assert line.x >= 0 and line.x + width(shown, FONT) * fitted.size <= box.width
        assert 0.7 * fitted.size <= line.baseline <= box.height
