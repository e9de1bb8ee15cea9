"""Building one character by hand."""

from dataclasses import replace
from typing import Any

from sheetgen.api.games import Game
from sheetgen.api.previews import face_url, for_passing_on, picture_suffix, thumbnail_url
from sheetgen.core.character import Character, Source
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError
from sheetgen.core.streams import Stream, fresh_seed
from sheetgen.web.controls import sections_of
from sheetgen.web.drafts import sketch
from sheetgen.web.form import Form
from sheetgen.web.orders import Moved, Order, sheets_order

_FACES = 11
_NO_PORTRAIT = "none"


def build_order(form: Form, game: Game) -> Order:
    if form["reroll"] or not form["seed"].strip():
        raise Moved(form.query({"seed": fresh_seed(), "reroll": None} | _face_kept(form)))
    ruleset, seed = form.ruleset(game), form.seed()
    sections = sections_of(ruleset, form)
    controls = [control for section in sections for control in section.controls]
    settings = {control.field.path: setting for control in controls if (setting := control.setting())}
    draft = sketch(ruleset, seed, form.choice("method", game.methods), settings)
    form.problems += draft.problems
    character, portraits = _with_portrait(form, draft.character, keeps_looks="looks" in settings)
    data = character.profile.model_dump(mode="json")
    values = {control.field.path: get_path(data, control.field.path) for control in controls}
    dice = {
        control.field.path: get_path(data, f"rolled.{control.field.key}")
        for control in controls
        if control.field.required
    }
    shown = {"sections": sections, "values": values, "dice": dice, "ledger": draft.ledger, **portraits}
    return sheets_order(form, character.name, [character], **shown)


def _face_kept(form: Form) -> dict[str, object]:
    """A face that was picked stays through a reroll, so the faces on offer keep the seed that drew them."""
    return {"faces": (form["faces"] or form["seed"]) if form["face"] else None}


def _with_portrait(form: Form, character: Character, keeps_looks: bool) -> tuple[Character, dict[str, Any]]:
    """The character with the face that was picked, and the faces and features to offer."""
    ruleset, profile = character.ruleset, character.profile
    looks, fixed = ruleset.looks, ruleset.fixed_looks(profile.model_dump())
    features = {name: options for name, options in looks.features.items() if name not in fixed}
    asked = {name: option for name in features if (option := form.choice(f"look.{name}", features[name], ""))}
    written, seed = profile.looks if keeps_looks else None, form["faces"] or profile.seed
    own = profile.portrait if isinstance(profile.portrait, dict) else {}
    faces = {"": own | asked} | {
        str(number): looks.pick(Stream(seed, ruleset.id, "face", number), {**fixed, **asked}, written)
        for number in range(1, _FACES)
    }
    offered = {key: (face_url(ruleset, each), looks.describe(each)) for key, each in faces.items()}
    name, photo = _photo(form)
    if photo:
        # It takes the first place, which is the one chosen by default.
        offered[""] = thumbnail_url(photo), "Your own picture"
    face = form.choice("face", [*faces, _NO_PORTRAIT], "")
    if face == _NO_PORTRAIT:
        changes: dict[str, Any] = {"portrait": _NO_PORTRAIT, "looks": written}
    elif photo and not face:
        changes, character = {"portrait": name, "looks": written}, replace(character, source=Source(picture=photo))
    else:
        changes = {"portrait": faces[face], "looks": written or looks.describe(faces[face])}
    return replace(character, profile=profile.model_copy(update=changes)), {"faces": offered, "features": features}


def _photo(form: Form) -> tuple[str, bytes | None]:
    """The uploaded picture, under a name that no path can be made of."""
    upload = form.upload("photo")
    if not (upload and upload.files):
        return "", None
    try:
        photo = for_passing_on(upload.files[0][1])
    except SheetgenError as raised:
        form.complain("photo", *raised.problems)
        return "", None
    return f"portrait{picture_suffix(photo)}", photo
