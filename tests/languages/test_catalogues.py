"""Each catalogue against the English."""

import re
from collections import Counter
from functools import cache

from scripts.translations import english_of, read_catalogue, texts_of
from sheetgen.core.translator import PLACEHOLDER, with_forms

ENGLISH_WORDS = re.compile(r"\b(the|and|with|your?|of|is|are|from|that|when|each|they|their)\b", re.IGNORECASE)
ON_PURPOSE = "differs on purpose"
"""A translator's comment that lets an entry have other placeholders or numbers, or English words."""

english_of = cache(english_of)
read_catalogue = cache(read_catalogue)


def keys(catalogue):
    return {(message.context, *texts_of(message.id)) for message in catalogue if message.id}


def pairs(language, domain):
    """Each translated text with its English. The singular of a plural may leave its count out, so it goes without."""
    for message in read_catalogue(language, domain):
        text = texts_of(message.string)[-1]
        if message.id and text and not any(ON_PURPOSE in comment for comment in message.user_comments):
            yield texts_of(message.id)[-1], with_forms(text)


def test_no_entry_is_missing_or_stale(language, domain):
    wanted, found = keys(english_of(domain)), keys(read_catalogue(language, domain))
    assert (wanted - found, found - wanted) == (set(), set()), f"Run: make translations DOMAIN={domain}"


def test_every_entry_is_translated(language, domain):
    catalogue = read_catalogue(language, domain)
    assert [each.id for each in catalogue if each.id and (each.fuzzy or not all(texts_of(each.string)))] == []


def test_placeholders_match(language, domain):
    """A further form, such as a pronoun, may be asked of any word. Every word itself must still be said."""

    def names(text, with_a_form):
        return {found["name"] for found in PLACEHOLDER.finditer(text) if with_a_form or not found["form"]}

    def is_faithful(english, text):
        whole = PLACEHOLDER.sub("", text).count("{") == PLACEHOLDER.sub("", english).count("{")
        return whole and names(text, False) <= names(english, True) <= names(text, True)

    assert [pair for pair in pairs(language, domain) if not is_faithful(*pair)] == []


def test_numbers_and_markup_match(language, domain):
    def facts(text):
        return Counter(re.findall(r"\d+|</?\w[^<>]*>|\*\*|†", PLACEHOLDER.sub(" ", text)))

    assert [(english, text) for english, text in pairs(language, domain) if facts(english) != facts(text)] == []


def test_no_entry_is_left_in_english(language, domain):
    def prose(text):
        return re.sub(r"<[^<>]*>", " ", PLACEHOLDER.sub(" ", text))

    assert [text for _, text in pairs(language, domain) if ENGLISH_WORDS.search(prose(text))] == []
