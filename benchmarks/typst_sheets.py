"""The peer: `python typst_sheets.py COUNT OUT.pdf` typesets plain sheets of 27 values and 6 paragraphs, with no art."""

import random
import sys

import typst

PREAMBLE = """
#set page(margin: 12mm)
#set text(size: 9pt)
#let ruled(value) = block(width: 100%, height: 6mm, spacing: 0pt, stroke: (bottom: 0.4pt), value)
#let boxes(..cells) = grid(
  columns: cells.pos().map(_ => 1fr),
  gutter: 3mm,
  ..cells.pos().map(cell => block(width: 100%, stroke: 1pt, radius: 3mm, inset: 2mm, cell)),
)
#let pips = range(5).map(_ => box(circle(radius: 1.5mm))).join(" ")
#let rule = [== A rule
  #lorem(34)

  #lorem(34)]
#let sheet(name, scores, skills, items) = page[
  = Character
  #ruled(name)
  #boxes(..scores.map(score => [*Score* #ruled(str(score)) #pips]))
  #boxes(heading(level: 2)[Skills] + skills.map(ruled).join(), heading(level: 2)[Items] + items.map(ruled).join())
  #boxes(rule, rule, rule)
]
"""


def sheet(number: int) -> str:
    dice = random.Random(number)
    scores = ", ".join(str(dice.randrange(6)) for _ in range(6))
    skills = ", ".join(f'"Skill {dice.randrange(40)} of forty"' for _ in range(8))
    items = ", ".join(f'"Useful thing {dice.randrange(99)}"' for _ in range(12))
    return f'#sheet("Traveller {number}", ({scores}), ({skills}), ({items}))'


if __name__ == "__main__":
    typst.compile("\n".join([PREAMBLE, *map(sheet, range(int(sys.argv[1])))]).encode(), output=sys.argv[2])
