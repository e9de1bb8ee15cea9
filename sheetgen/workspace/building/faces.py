"""A member's portrait. One that was picked stays as it is, whatever else changes."""

from collections.abc import Mapping
from dataclasses import replace

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.streams import Stream
from sheetgen.formats.pictures import picture_suffix
from sheetgen.workspace.building.dice import given_of
from sheetgen.workspace.members import Member

NO_PORTRAIT = "none"

Face = dict[str, str]


def face_of(character: Character) -> Face:
    """Every feature of its drawing, or of the one that it would have."""
    profile, ruleset = character.profile, character.ruleset
    own = profile.portrait if isinstance(profile.portrait, dict) else {}
    return ruleset.looks.pick(Stream(ruleset.id, profile.name), {**fixed_features(character), **own}, profile.looks)


def fixed_features(character: Character) -> Mapping[str, str]:
    return character.ruleset.fixed_looks(character.profile.model_dump())


def other_face(member: Member, seed: object, number: int, wanted: Mapping[str, str] | None = None) -> Face:
    """One more to choose from. It follows looks that were typed."""
    ruleset, features = member.character.ruleset, {**fixed_features(member.character), **(wanted or {})}
    written = None if member.given is None else member.given.get("looks")
    return ruleset.looks.pick(Stream(seed, ruleset.id, "face", number), features, written)


def is_picked(member: Member) -> bool:
    return member.given is None or "portrait" in member.given


def with_face(member: Member, face: Mapping[str, str]) -> Member:
    """Features that `face` lacks stay as they are."""
    looks = member.character.ruleset.looks
    for feature, option in face.items():
        if option not in looks.features.get(feature, ()):
            message = "there is no {feature} called {option:quoted}"
            raise SheetgenError(error("unknown-look", message, feature=feature, option=option))
    whole = face_of(member.character) | dict(face)
    return _with_portrait(member, whole, looks.describe(whole))


def without_portrait(member: Member) -> Member:
    return _with_portrait(member, NO_PORTRAIT)


def with_photo(member: Member, picture: bytes) -> Member:
    """It is scaled down, and goes by a name that no path can be made of."""
    from sheetgen.render.photos import for_passing_on

    photo = for_passing_on(picture)
    return _with_portrait(member, f"portrait{picture_suffix(photo)}", photo=photo)


def with_face_unpicked(member: Member) -> Member:
    """The next reroll draws another."""
    drawn = with_face(member, {})
    return replace(drawn, given={path: value for path, value in given_of(drawn).items() if path != "portrait"})


def following_its_keys(member: Member, before: Member) -> Member:
    """Unless its face was picked, that takes on the features which its looks and its other keys now call for."""
    character = member.character
    if is_picked(member) or not isinstance(character.profile.portrait, dict):
        return member
    looks, written = character.ruleset.looks, given_of(member).get("looks")
    called_for = dict(fixed_features(character))
    if written and written != before.character.profile.looks:
        cued = looks.pick(Stream(), called_for, written)
        called_for |= {name: key for name, key in cued.items() if looks.features[name][key].cued_by(written.casefold())}
    if (face := face_of(character) | called_for) == character.profile.portrait:
        return member
    return member.with_keys(portrait=face, looks=written or looks.describe(face))


def _with_portrait(
    member: Member, portrait: Face | str, words: str | None = None, photo: bytes | None = None
) -> Member:
    """Looks that were typed stay. Any others described the old face."""
    character, given = member.character, given_of(member)
    is_described = character.profile.looks == character.ruleset.looks.describe(face_of(character))
    is_typed = "looks" in given and not (member.given is None and is_described)
    changed = member.with_keys(portrait=portrait, looks=given["looks"] if is_typed else words).character
    changed = replace(changed, source=replace(changed.source, picture=photo))
    return replace(member, character=changed, given=None if member.given is None else given | {"portrait": portrait})
