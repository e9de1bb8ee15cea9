"""What an adventure needs to know about tests and heroes."""

from collections.abc import Mapping

from sheetgen.core.plots import Cue
from sheetgen.core.translator import Translator

from .derive import times_taken
from .profile import Hero
from .rules import SeacatRules


def words_for_test(rules: SeacatRules, test: Mapping[str, str], _: Translator) -> str:
    """`test` has the ids of a `stat`, a `target` and perhaps a `skill`, any of which house rules may have removed."""
    stat = rules.stats.get(test["stat"]) or rules.stats[rules.luck.stat]
    target = rules.targets.get(test["target"]) or rules.usual_target
    skill = None if rules.simple_skills else rules.skills.get(test.get("skill", ""))
    words = {"stat": _.value(stat.name), "target": target.number}
    if skill:
        return _("{stat} over {target}; {skill} helps", skill=_.value(skill.name), **words)
    return _("{stat} over {target}", **words)


def cues(rules: SeacatRules, hero: Hero, _: Translator) -> list[Cue]:
    """The listed skills by id, an expert's first; then any skill at all; then the best stat."""
    taken = times_taken(hero.all_skills)
    skills = sorted(taken, key=lambda name: -taken[name])
    ids = {row.name: key for key, row in (rules.professions | rules.skills).items()}
    found = [Cue(ids[name], {"skill": _.value(name)}) for name in skills if name in ids]
    found += [Cue("skill", {"skill": _.value(name)}) for name in skills[:1]]
    stats = hero.full_stats
    best = max(stats, key=lambda key: stats[key])
    words = {"stat": _.value(rules.stat_name(best))}
    return [*found, Cue(best, words), Cue("stat", words)]
