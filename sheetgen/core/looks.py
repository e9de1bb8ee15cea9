"""The features of a portrait, and the words that describe them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

from sheetgen.core.models import Model
from sheetgen.core.streams import Stream
from sheetgen.core.translator import Translator, filled, in_form, with_forms

CONTEXT = "looks"
"""Of their entries in a catalogue."""


class Option(Model):
    words: str = ""
    weight: float = 1
    cues: list[str] = []
    only: dict[str, list[str]] = {}
    never: dict[str, list[str]] = {}

    def suits(self, picked: Mapping[str, str]) -> bool:
        wanted = all(picked.get(feature) in options for feature, options in self.only.items())
        return wanted and not any(picked.get(feature) in options for feature, options in self.never.items())

    def cued_by(self, text: str) -> int:
        """The length of this option's longest cue in the text."""
        cues = (cue.casefold() for cue in (self.words, *self.cues) if cue)
        return max((len(cue) for cue in cues if cue in text and re.search(rf"\b{re.escape(cue)}\b", text)), default=0)


class Looks(Model):
    phrases: list[list[str]]
    features: dict[str, dict[str, Option]]

    def pick(self, stream: Stream, fixed: Mapping[str, str], written: str | None = None) -> dict[str, str]:
        """An option for every feature, keeping the fixed ones and following any written looks."""
        text = (written or "").casefold()
        picked: dict[str, str] = {}
        for feature, options in self.features.items():
            if fixed.get(feature) in options:
                picked[feature] = fixed[feature]
                continue
            weights = self._weights(feature, picked)
            cued = max(weights, key=lambda key: options[key].cued_by(text)) if text else None
            picked[feature] = cued if cued and options[cued].cued_by(text) else stream.weighted(weights)
        return picked

    def _weights(self, feature: str, picked: Mapping[str, str]) -> Mapping[str, float]:
        """Of the options that suit what was picked."""
        depends_on, known = self._known_weights[feature]
        if (case := tuple(map(picked.get, depends_on))) not in known:
            known[case] = {key: option.weight for key, option in self.features[feature].items() if option.suits(picked)}
        return known[case]

    @cached_property
    def _known_weights(self) -> dict[str, tuple[set[str], dict[object, Mapping[str, float]]]]:
        """For each feature: those that its options depend on, and its weights by what was picked for those."""
        return {
            feature: ({other for option in options.values() for other in (*option.only, *option.never)}, {})
            for feature, options in self.features.items()
        }

    def likeness(self, one: Mapping[str, str], other: Mapping[str, str]) -> float:
        """How alike two portraits are. A rare option that both have counts for more than a common one."""
        shared = (
            (options, options.get(one.get(key, "")))
            for key, options in self.features.items()
            if one.get(key) == other.get(key)
        )
        return sum(
            sum(each.weight for each in options.values()) / option.weight
            for options, option in shared
            if option and option.weight
        )

    def describe(self, picked: Mapping[str, str]) -> str:
        phrases = ([self.features[feature][picked[feature]].words for feature in phrase] for phrase in self.phrases)
        text = ", ".join(" ".join(filter(None, words)) for words in phrases if any(words))
        return _capitalised(text)

    def translated(self, written: str, _: Translator) -> str:
        """Looks that `describe` could have written, in another language. Any others stay as they are."""
        waiting, said = written[:1].lower() + written[1:], []
        for phrase in self.phrases:
            for words in self._wordings(phrase):
                english = " ".join(filter(None, words))
                if english and f"{waiting}, ".lower().startswith(f"{english}, ".lower()):
                    waiting = waiting[len(english) + 2 :]
                    said.append(_phrase(dict(zip(phrase, words, strict=True)), _))
                    break
        return written if waiting else _capitalised(", ".join(said))

    def in_english(self, written: str, _: Translator) -> str:
        """The reverse of `translated`."""
        waiting, picked = f"{written}, ".lower(), []
        for phrase in self.phrases:
            for words in filter(any, self._wordings(phrase)):
                said = f"{_phrase(dict(zip(phrase, words, strict=True)), _)}, ".lower()
                if waiting.startswith(said):
                    waiting = waiting[len(said) :]
                    picked.append(" ".join(filter(None, words)))
                    break
        return written if waiting else _capitalised(", ".join(picked))

    def _wordings(self, phrase: Sequence[str]) -> Iterator[tuple[str, ...]]:
        return product(*(dict.fromkeys(option.words for option in self.features[key].values()) for key in phrase))


def word_order(features: Sequence[str]) -> str:
    """The catalogue's entry for a phrase of several features, such as "{head} {coat}"."""
    return " ".join(f"{{{feature}}}" for feature in features)


def _phrase(english: Mapping[str, str], _: Translator) -> str:
    """A word with the form `gender=f` makes the others of its phrase take their form `f`."""
    words = {feature: word and with_forms(_.entry(word, CONTEXT)) for feature, word in english.items()}
    gender = next(filter(None, (in_form(word, "gender", "") for word in words.values())), None)
    agreeing = {feature: in_form(word, gender) for feature, word in words.items()}
    return " ".join(filled(_.entry(word_order([*english]), CONTEXT), agreeing).split())


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
