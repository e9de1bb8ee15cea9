from fractions import Fraction
from typing import Annotated

from sheetgen.core.dice import Dice
from sheetgen.core.foes import Boxes, Fight, FoeBlock
from sheetgen.core.models import About, Foe, Model, Profile, Rules
from sheetgen.core.odds import OddsTable
from sheetgen.core.play import Outcome, Verb
from sheetgen.core.plots import Cue
from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget, Ruleset
from sheetgen.core.values import to_number


class Flavour(Model):
    first_names: list[str]
    last_names: list[str]


class MothFoe(Foe):
    bite: int = 2
    health: int = 3


class MothRules(Rules):
    foes: dict[str, MothFoe]
    stats: dict[str, str]
    stat_dice: Dice
    knacks: list[str]
    knack_count: int
    flavour: Flavour


def stat_keys(rules):
    return {key: [label] for key, label in rules.stats.items()}


class Now(Model):
    singes: Annotated[int, About("Singes")] = 0


class Moth(Profile):
    stats: Annotated[dict[str, int], About("Stats", keys=stat_keys, beside_name=True)]
    knacks: Annotated[list[str], About("Knacks", choices=lambda rules: rules.knacks, open=True)] = []
    now: Annotated[Now, About("Now", ("current",))] = Now()


def singe(ruleset, moth, arguments, dice):
    count = to_number(arguments[0]) if arguments else dice.die(4)
    return Outcome(Now(singes=moth.now.singes + count), f"Singed {count} times")


class Moths(Ruleset[MothRules, Moth]):
    id = "toy"
    title = "Moths"
    methods = {"roll": "Roll each stat"}
    decks = {"knacks": "A card for each knack"}
    verbs = {"singe": Verb("[N]", "Fly too near the lamp", singe)}
    rules_model = MothRules
    profile_model = Moth

    def names(self, method):
        flavour = self.rules.flavour
        return [first + last for first in flavour.first_names for last in flavour.last_names]

    def create(self, draft):
        rolled = {key: self.rules.stat_dice.roll(draft.dice) for key in self.rules.stats}
        knacks = draft.given.get("knacks", [])
        others = {knack: 1 for knack in self.rules.knacks if knack not in knacks}
        return {
            "stats": rolled | draft.given.get("stats", {}),
            "knacks": knacks + draft.flavour.sample(others, self.rules.knack_count - len(knacks)),
        }

    def check(self, profile, method):
        dice = self.rules.stat_dice
        for key, score in profile.stats.items():
            if not dice.lowest <= score <= dice.highest:
                yield Problem(f"{dice} cannot roll {score}", "rule", f"stats.{key}")

    def ledger(self, profile, method):
        return [Budget("knacks chosen", len(profile.knacks), self.rules.knack_count)]

    def derive(self, profile):
        return {"glow": sum(profile.stats.values())}

    def niches(self, profile):
        return {"leading stat": max(profile.stats, key=profile.stats.get)}

    def odds(self):
        rows = {str(score): [Fraction(score, 6)] for score in range(1, 7)}
        return [OddsTable("tests", "Rolling a stat or less", "Stat", ["Chance"], rows)]

    def foe_block(self, foe):
        return FoeBlock({"Bite": str(foe.bite), "Health": str(foe.health)}, (Boxes("Health", foe.health),))

    def fight(self, party, foe, dice):
        """Each moth hits on its Wing or less, and each foe on its Bite or less. A moth can take two bites."""
        health, bites, rounds = foe.health * foe.count, 0, 0
        while health > 0 and bites < 2 * len(party):
            rounds += 1
            health -= sum(dice.die(6) <= moth.stats["wing"] for moth in party[bites // 2 :])
            bites += sum(dice.die(6) <= foe.bite for _ in range(-(-health // foe.health)))
        return Fight(health <= 0, rounds, bites / (2 * len(party)))

    def test_words(self, test):
        return f"Roll {self.rules.stats[test['stat']]} or less on a {self.rules.stat_dice}"

    def cues(self, profile):
        best = max(profile.stats, key=profile.stats.get)
        return [Cue(best), *(Cue("knack", {"knack": knack}) for knack in profile.knacks)]
