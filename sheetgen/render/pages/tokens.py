"""Round portraits: what their slots show, and each as a picture with nothing around it."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace

from sheetgen.render.character_view import Photo, View
from sheetgen.render.pages.arrangements import SCREEN_TOKEN_PIXELS, SCREEN_TOKEN_PIXELS_PER_MM
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import check_letters
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import TextSlot
from sheetgen.render.text.fitting import Paragraph, fit
from sheetgen.render.text.measuring import clusters

_MOST_LETTERS = 150
_MASK_DETAIL = 4


def token_view(design: Design, view: View, kind: str) -> View:
    """A token has no further page, so a name is shortened to its room. On paper, a caption has more of it."""
    if not view.name:
        return view
    name, pronouns = " ".join(view.name.split()), " ".join((view.values["pronouns"] or "").split())
    check_letters(view, {"name": name, "pronouns": pronouns})
    variant = "photo" if isinstance(view.picture, Photo) else "drawing" if view.picture else "name"
    slots = {slot.key: slot for slot in blank_of(design, kind, False, variant).texts}
    short = _fitting(name, slots.get("token.name"))
    caption = f"{name} ({pronouns})" if pronouns else name if short != name else ""
    token = {"name": short, "caption": _fitting(caption, slots.get("token.caption"))}
    return replace(view, values={**view.values, "token": token, "variants": {kind: variant}})


def _fitting(text: str, slot: TextSlot | None) -> str:
    if slot is None:
        return text
    return next(each for each in _ever_shorter(text) if not fit(slot.box, (Paragraph(each, slot.font),)).rest)


def _ever_shorter(text: str) -> Iterator[str]:
    yield text
    letters = clusters(text[:_MOST_LETTERS])
    for count in range(len(letters) - 1, -1, -1):
        # A letter or two of a further word tell nobody anything.
        yield re.sub(r"[ ,-]+\w{0,2}$", "", "".join(letters[:count])) + "…"


def token_pngs(pdf: bytes) -> Iterator[bytes]:
    """Each page of screen tokens, cut to its circle."""
    from PIL import Image, ImageDraw

    from sheetgen.render.pdf.raster import page_pngs

    side, edge = SCREEN_TOKEN_PIXELS, SCREEN_TOKEN_PIXELS_PER_MM
    # Drawn large for a smooth edge, and a little inside the rim so that no white of the page shows.
    large = Image.new("L", (side * _MASK_DETAIL,) * 2)
    inset = 2 * _MASK_DETAIL
    ImageDraw.Draw(large).ellipse((inset, inset, large.width - inset - 1, large.height - inset - 1), fill=255)
    mask = large.reduce(_MASK_DETAIL)
    for page in page_pngs(pdf, dpi=25.4 * SCREEN_TOKEN_PIXELS_PER_MM):
        token = Image.open(io.BytesIO(page)).convert("RGB").crop((edge, edge, edge + side, edge + side))
        token.putalpha(mask)
        file = io.BytesIO()
        token.save(file, "PNG")
        yield file.getvalue()
