"""Finding the words on a page that have not been translated."""

import html
import re
from collections.abc import Iterator
from functools import cache

from sheetgen.core.catalogues import FOLDER, KIT, catalogue
from sheetgen.core.translator import PLACEHOLDER, translator


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


@cache
def vocabulary(language, game):
    """Every word that a translator wrote. Any other on a page has not been through the catalogues."""
    texts = [text for domain in (KIT, game) for entry in catalogue(language, domain).entries.values() for text in entry]
    written = PLACEHOLDER.sub(lambda found: f" {found['default'] or ''} ", " ".join(texts))
    joining = [translator(language).listed("12", last) for last in ("and", "or")]
    names = [re.sub(r"#.*|\w+:", "", path.read_text("utf-8")) for path in FOLDER.glob(f"{language}/names/{game}.yaml")]
    return words_in(" ".join([re.sub(r"<[^<>]*>|\|\w+=", " ", written), "sheetgen", *joining, *names]))


def is_compound(word, known):
    """Such as "Sturmlauscher", which is made of two entries."""
    return any(word[:cut] in known and word[cut:] in known for cut in range(4, len(word) - 3))


def untranslated(text, language, game, party=()):
    known = vocabulary(language, game) | words_in(" ".join(member.name for member in party))
    # An ending may be a further form of another word, as in "fatigué{beast:e=}".
    strange = {word for word in words_in(text) - known if word[:-1] not in known or word[-1] != "e"}
    strange = {word for word in strange if not is_compound(word, known)}
    english_dice = re.findall(r"\b\d*d\d+", text) if translator(language).die_letter != "d" else []
    return sorted({*strange, *english_dice, *re.findall(r"\{[\w.:=-]+\}|\|\w+=", text)})


def text_of(printout):
    made = printout._printable.document()
    return " ".join(map(_text_in, made if isinstance(made, Iterator) else [made]))


def _text_in(document):
    said = re.findall(r' (?:alt|aria-label|data-running)="([^"]*)"', document.body)
    body = re.sub(r"<style.*?</style>|<!--.*?-->", "", document.body, flags=re.DOTALL)
    # A large initial is part of its word.
    body = re.sub(r"<[^<>]*>", " ", re.sub(r'<span class="initial">(\w)</span>', r"\1", body))
    return html.unescape(" ".join([document.title, document.margin_text, body, *said])).replace("\xad", "")
