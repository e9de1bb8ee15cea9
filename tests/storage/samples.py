"""Small files, and ways to read them."""

import io

from PIL import Image

from sheetgen.storage.loading import read_upload

SUFFIXES = [".yaml", ".json", ".csv", ".tsv", ".xlsx"]
HEADINGS = "Name,STR,NIM,WRD,HP"
SCORES = "game: odd-cats\nstats: {str: 11, nim: 14, wrd: 7}\nhp: 2\n"
NETTLE = SCORES + "name: Nettle\n"
KITTEN = """\
game: kittens
name: Tuppence
childhood: Puppy
trait: Shy
stats: {strong: 2, smart: 4, cute: 2}
spells: [Care, Long View]
"""
VETERANS = """\
format: 1
characters:
  - game: cat
    name: Marmalade
    player: Zoë
    stats: {claws: best, coat: good, face: strong, fangs: good, legs: strong, tail: strong}
    reputations: {"Catch 22": 3, "Naps; often": 2, Lap Warmer: 2}
    now: {scars: {claws: 2}, lives: 7, style: 0}
    log: [{date: "2025-03-01", change: Lost a life, note: "The well", before: {lives: 8, scars: {claws: 2}}}]
  - game: odd-cats
    name: "007"
    stats: {str: 11, nim: 14, wrd: 7}
    rolled: {str: 14, nim: 11, wrd: 7}
    hp: 2
    method: swap
    seed: "0042"
    rules: [gentle]
    overrides: {armor: 3}
    now: {stats: {str: 9}, hp: 0, max: {hp: 5}, injuries: ["Scarred Pelt (ear)"]}
  - game: kittens
    name: Мурка
    childhood: Puppy
    trait: Shy
    stats: {strong: 2, smart: 4, cute: 2}
    skills: ["Read, Write, Count", Cook]
    spells: [Care, Long View]
    portrait: none
    notes: "Two lines,\\n\\"one\\" quoted"
    now: {heart: 1, xp: 3, learned: [Scratch]}
  - game: seacat
    name: "=1+1"
    stats: {strength: 3, endurance: 3, agility: 3, charisma: 0, aura: 0, thought: 0}
    skills: [Navigation, Navigation, Yodelling]
    rules: [Generous]
    now: {level: 1, life: 3, fatigue: 1}
house_rules:
  - {name: Generous, game: seacat, rules: {creation: {points: 9}}}
"""


def load(name, content, **options):
    return read_upload(name, content.encode() if isinstance(content, str) else content, **options)


def read(name, content, **options):
    """The characters of a file that has nothing wrong with it."""
    loaded = load(name, content, **options)
    assert [str(problem) for problem in loaded.problems if problem.severity != "note"] == []
    return loaded.characters


def problem(name, content, **options):
    (only,) = load(name, content, **options).problems
    return only


def workbook(**sheets):
    from openpyxl import Workbook

    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def picture(colour="orange"):
    saved = io.BytesIO()
    Image.new("RGB", (24, 24), colour).save(saved, "PNG")
    return saved.getvalue()
