"""A fair party: seat by seat, the legal roll that is least like the others. No die is ever edited."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from sheetgen.core.character import Character
from sheetgen.core.creation import Maker
from sheetgen.core.identity import with_new_uid
from sheetgen.core.models import Profile
from sheetgen.core.problems import Problem, SheetgenError, note
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold

_MOST_ROLLS = 400
_SURVEY = 60
"""Rolls that show which niches there are, so that the search can stop at one that cannot be bettered."""
_LARGEST_TABLE = 24
"""A larger party is a crowd. Its later seats get few rolls to find a niche, and are weighed against the first."""
_ROLLS_IN_A_CROWD = 2
_FACES = 12
"""A portrait is no die, so the one least like the others is chosen from this many."""


class FairParty:
    """Fills the seats of one party. A seat depends only on those before it."""

    def __init__(
        self,
        maker: Maker,
        seated: Iterable[Character] = (),
        names_taken: Iterable[str] = (),
        spares: Iterable[Character] = (),
    ) -> None:
        """`seated` characters stand as they are. `names_taken` belong to other parties, and are avoided too.

        The `spares` may join later, so they keep their initials and looks, but hold no niche.
        """
        self._maker = maker
        self._party: list[Profile] = []
        self._names = set(map(fold, names_taken))
        self._initials: Counter[str] = Counter()
        self._looks: set[object] = set()
        self._niches: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """How many hold each niche. Those that were only seen in passing count 0."""
        self._misfit = self._lookalike = False
        self._asked_names: set[str] = set()
        self.picks: dict[int | str, tuple[int, int]] = {}
        """The attempt and the face that make each added seat again, all but its name."""
        for character in seated:
            self._seat(character.profile)
        for character in spares:
            self._initials[_initial(character.name)] += 1
            self._looks.update(_appearance(character.profile))
        self._standing = list(self._party)
        for attempt in range(_SURVEY):
            if roll := self._try("", attempt):
                self._repeats(roll.profile)

    def add(self, seat: int | str, first_attempt: int = 0, maker: Maker | None = None) -> Character:
        """`maker` stands in for the party's own where this seat has house rules of its own."""
        crowded = len(self._party) >= _LARGEST_TABLE
        maker, attempt = maker or self._maker, first_attempt
        best = maker.roll(seat, attempt)
        faults = self._faults(best)
        for tried in range(1, _MOST_ROLLS):
            worth_mending = (faults[0] and not self._misfit) or (faults[1] and not self._lookalike)
            if not any(faults) or (crowded and tried >= _ROLLS_IN_A_CROWD and not worth_mending):
                break
            if roll := self._try(seat, first_attempt + tried, maker):
                found = self._faults(roll)
                # Each roll can show a new niche, which makes the best so far look worse.
                faults = (*faults[:2], *self._repeats(best.profile))
                if found < faults:
                    best, faults, attempt = roll, found, first_attempt + tried
        self._misfit |= bool(faults[0])
        self._lookalike |= bool(faults[1])
        faces = [best, *(maker.roll(seat, attempt, face=face) for face in range(1, _FACES) if not crowded)]
        face = min(range(len(faces)), key=lambda index: self._likeness(faces[index]))
        self.picks[seat] = attempt, face
        if "name" in maker.given:
            best = faces[face]
            self._asked_names.add(best.name)
        else:
            best = self._named(faces[face], seat, first_attempt)
        self._seat(best.profile)
        return with_new_uid(best)

    def shortfalls(self) -> list[Problem]:
        """A note for each kind of promise that was not kept."""
        ruleset, party = self._maker.ruleset, self._party
        main_niche = next(iter(self._niches), None)
        names = [member.name for member in party if member.name not in self._asked_names]
        shared = {
            "a name": len(set(map(fold, names))) < len(names),
            "an initial": len(set(map(_initial, names))) < len(names),
            "looks": self._lookalike,
            f"a {main_niche}": main_niche is not None and max(self._niches[main_niche].values()) > 1,
        }
        notes = []
        if self._misfit or any(map(self._stands_out, self._standing)):
            message = (
                "in a fair {game} party of {size:,}, some fall outside the game's limits for a fair party, "
                "through what was set or saved"
            )
            notes.append(note("unfair-party", message, game=ruleset.title, size=len(party)))
        if repeated := [what for what, is_shared in shared.items() if is_shared]:
            message = "in a fair {game} party of {size:,}, there are too few to go round, so some share {shared:or}"
            notes.append(note("too-few-to-go-round", message, game=ruleset.title, size=len(party), shared=repeated))
        return notes

    def _stands_out(self, member: Profile) -> bool:
        """A party may also have formed around a member whom it would not have chosen."""
        others = [other for other in self._party[:_LARGEST_TABLE] if other is not member]
        fits = self._maker.ruleset.fits_party
        return not (fits(member, others) or fits(member, [*others, member]))

    def _try(self, seat: int | str, attempt: int, maker: Maker | None = None) -> Character | None:
        try:
            return (maker or self._maker).roll(seat, attempt)
        except SheetgenError:
            return None

    def _faults(self, character: Character) -> tuple[int, ...]:
        """What is wrong with a roll, the worst kind first."""
        profile = character.profile
        misfit = not character.ruleset.fits_party(profile, self._party[:_LARGEST_TABLE])
        return misfit, not self._looks.isdisjoint(_appearance(profile)), *self._repeats(profile)

    def _likeness(self, character: Character) -> tuple[bool, float]:
        own, looks = character.profile.portrait, character.ruleset.looks
        drawn = [member.portrait for member in self._party if isinstance(member.portrait, dict)]
        alike = sum(looks.likeness(own, other) for other in drawn) if isinstance(own, dict) else 0
        return not self._looks.isdisjoint(_appearance(character.profile)), alike

    def _repeats(self, profile: Profile) -> list[int]:
        """For each kind of niche, how many more hold this one than hold the rarest."""
        own = self._maker.ruleset.niches(profile)
        for kind, niche in own.items():
            self._niches[kind].setdefault(niche, 0)
        return [_excess(held, own[kind]) if kind in own else 0 for kind, held in self._niches.items()]

    def _seat(self, profile: Profile) -> None:
        self._party.append(profile)
        self._names.add(fold(profile.name))
        self._initials[_initial(profile.name)] += 1
        self._looks.update(_appearance(profile))
        for kind, niche in self._maker.ruleset.niches(profile).items():
            self._niches[kind][niche] += 1

    @cached_property
    def _names_by_initial(self) -> dict[str, list[str]]:
        maker, names = self._maker, defaultdict(list)
        known = maker.ruleset.names_in(maker.language, maker.method)
        for name in Stream(maker.seed, maker.ruleset.id, "fair names").shuffled(known):
            names[_initial(name)].append(name)
        return names

    def _named(self, character: Character, seat: int | str, attempt: int) -> Character:
        """A name is no die, so one that clashes is drawn again by itself."""
        clashes = self._initials[_initial(character.name)] or fold(character.name) in self._names
        if not clashes:
            return character
        for names in self._names_by_initial.values():
            while names and fold(names[-1]) in self._names:
                names.pop()
        left = {initial: names for initial, names in self._names_by_initial.items() if names}
        if not left:
            return character
        fewest = min(self._initials[initial] for initial in left)
        rarest = {initial: len(names) for initial, names in left.items() if self._initials[initial] == fewest}
        name = left[Stream(self._maker.seed, seat, attempt, "initial").weighted(rarest)].pop()
        return replace(character, profile=character.profile.model_copy(update={"name": name}))


def _excess(held: Counter[str], niche: str) -> int:
    return held[niche] and held[niche] - min(held.values())


def _initial(name: str) -> str:
    return fold(name)[:1]


def _appearance(profile: Profile) -> list[object]:
    drawn = [frozenset(profile.portrait.items())] if isinstance(profile.portrait, dict) else []
    return [*drawn, *([profile.looks] if profile.looks else [])]
