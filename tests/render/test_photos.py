import io
import sys

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pypdf import PdfReader

import sheetgen
from sheetgen.render.photos import for_passing_on, load_photo
from tests.pages import pages_of

RED, BLUE = (255, 0, 0), (0, 0, 255)


def red_over_blue(size=(400, 400)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def printed(path, options, engine="auto"):
    party = sheetgen.roll("toy", seed=1, choices={"portrait": str(path)})
    return sheetgen.sheets(party, options, engine=engine).pdf()


def rows_with(colour, picture):
    def is_near(pixel):
        return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 40

    return [y for y in range(picture.height) if is_near(picture.getpixel((60, y)))]


@pytest.mark.parametrize("engine", ["auto", "html"])
@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_photo_taken_sideways_is_turned_upright(tmp_path, a4, suffix, engine):
    exif = Image.Exif()
    exif[0x0112] = 6
    red_over_blue().rotate(90).save(tmp_path / f"me.{suffix}", exif=exif)
    picture = pages_of(printed(tmp_path / f"me.{suffix}", a4, engine))[0].picture(50)
    assert max(rows_with(RED, picture)) < min(rows_with(BLUE, picture))


def test_a_large_photo_is_scaled_down(tmp_path, a4):
    Image.effect_noise((3000, 3000), 60).save(tmp_path / "me.jpg", quality=95)
    assert len(printed(tmp_path / "me.jpg", a4)) < (tmp_path / "me.jpg").stat().st_size / 5


def noted(kind):
    """Metadata of that kind which says "at home"."""
    exif, text = Image.Exif(), PngInfo()
    exif[0x010E] = "at home"
    text.add_text("Place", "at home")
    return {"exif": exif, "xmp": b"<x>at home</x>", "comment": b"at home", "pnginfo": text, "icc_profile": b"at home"}[
        kind
    ]


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        *(("jpg", kind) for kind in ("exif", "xmp", "comment", "icc_profile", "after")),
        ("png", "pnginfo"),
        ("png", "after"),
        ("webp", "xmp"),
    ],
)
def test_a_pdf_passes_on_nothing_that_the_camera_noted(tmp_path, a4, suffix, kind):
    path = tmp_path / f"me.{suffix}"
    red_over_blue().save(path, **{} if kind == "after" else {kind: noted(kind)})
    path.write_bytes(path.read_bytes() + (b"at home" if kind == "after" else b""))
    assert b"at home" in path.read_bytes()
    pdf = printed(path, a4)
    [attached] = PdfReader(io.BytesIO(pdf)).attachments["me.jpg"]
    assert b"at home" not in pdf + attached
    assert for_passing_on(attached) == attached


def test_an_upright_picture_keeps_its_head(tmp_path, a4):
    figure = Image.new("RGB", (200, 800), BLUE)
    figure.paste(RED, (0, 0, 200, 100))
    figure.save(tmp_path / "me.png")
    picture = pages_of(printed(tmp_path / "me.png", a4))[0].picture(50)
    assert len(rows_with(RED, picture)) == pytest.approx(len(rows_with(BLUE, picture)), abs=3) != 0


def test_a_phone_of_fifty_megapixels_is_accepted_and_turned_upright():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.new("1", (8160, 6144)).save(file, "PNG", exif=exif)
    assert Image.open(io.BytesIO(load_photo(file.getvalue()).content)).size == (678, 900)


def test_a_photo_in_mono_has_no_colour(tmp_path, overriding):
    red_over_blue().save(tmp_path / "me.png")
    picture = pages_of(printed(tmp_path / "me.png", overriding({}, mono=True)))[0].picture(50)
    assert all(red == green == blue for _, (red, green, blue) in picture.getcolors(1 << 24))


def test_a_picture_over_the_limit_or_damaged_is_refused(tmp_path, a4):
    Image.new("1", (8000, 7000)).save(tmp_path / "huge.png")
    with pytest.raises(sheetgen.SheetgenError) as too_large:
        printed(tmp_path / "huge.png", a4)
    whole = io.BytesIO()
    red_over_blue().save(whole, "JPEG")
    (tmp_path / "cut.jpg").write_bytes(whole.getvalue()[:900])
    with pytest.raises(sheetgen.SheetgenError) as damaged:
        printed(tmp_path / "cut.jpg", a4)
    assert [raised.value.problems[0].code for raised in (too_large, damaged)] == [
        "picture-too-large",
        "damaged-picture",
    ]


def test_none_leaves_the_frame_empty(a4):
    def picture(choices):
        return pages_of(sheetgen.sheets(sheetgen.roll("toy", seed=1, choices=choices), a4).pdf())[0].picture(50)

    frame = (20, 40, 110, 130)
    assert picture({"portrait": "none"}).crop(frame).getcolors() == [(90 * 90, (255, 255, 255))]
    assert len(picture({}).crop(frame).getcolors(1 << 16)) > 1


@pytest.mark.parametrize("lossless", [False, True])
def test_a_large_webp_is_never_unpacked_whole_and_is_upright_on_white(monkeypatch, lossless):
    wide, exif, file = Image.new("RGBA", (4000, 40)), Image.Exif(), io.BytesIO()
    wide.paste("red", (0, 0, 2000, 40))
    exif[0x0112] = 6
    wide.save(file, "WEBP", exif=exif, lossless=lossless, method=0)
    if sys.platform != "win32":
        monkeypatch.delattr("sheetgen.render.photos._reduced")
    small = Image.open(io.BytesIO(load_photo(file.getvalue()).content))
    assert small.size == (9, 900)
    assert small.getpixel((4, 100)) == pytest.approx((255, 0, 0), abs=8)
    assert small.getpixel((4, 800)) == pytest.approx((255, 255, 255), abs=8)
