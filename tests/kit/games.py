"""Games of three sizes, and one at every limit of the format."""

import yaml

SENTENCE = "When the lamps go out, **roll again** and keep the worse die. A friend may help, at a price. "

TINY = {
    "id": "tiny",
    "title": "Kites & Comets",
    "look": "cosmic",
    "colour": "#1b6f8a",
    "numbers": {"nerve": {"name": "Nerve", "roll": "d4+1", "about": "Low is careful, high is bold"}},
    "picks": {"style": {"table": "styles"}, "role": {"table": "roles"}, "goal": {"table": "goals"}},
    "tables": {
        "styles": ["Dashing", "Dreamy", "Grumpy", "Curious"],
        "roles": ["Pilot", "Cook", "Stowaway", "Navigator"],
        "goals": ["Name a comet", "Get home for tea", "Outfly the captain"],
    },
}

MIDDLING = {
    "id": "middling",
    "title": "Candle Thieves",
    "credit": "A game made up for these tests.",
    "colour": "#5a3d8a",
    "portraits": "cats",
    "scores": {
        "paw": {"name": "Paw", "about": "Speed and daring", "track": True},
        "hide": {"name": "Hide", "about": "Toughness", "track": True},
        "nose": {"name": "Nose", "about": "Senses and wits", "track": True},
    },
    "methods": {"roll": {"dice": "3d6kh2", "swaps": 1}, "buy": {"points": 24, "min": 4, "max": 11}},
    "numbers": {
        "warmth": {"roll": "d6", "track": True},
        "wax": {"roll": "2d6", "track": "unlimited"},
        "luck": {"value": 2},
    },
    "derived": {"armor": {"formula": "min(2, sum(items.armor))"}},
    "picks": {"calling": {"table": "callings"}, "knacks": {"table": "knacks", "count": 2}},
    "items": {"slots": "5 + hide // 3", "start": ["Crumb", {"name": "Rope", "slots": 2}, {"name": "Lid", "armor": 1}]},
    "tracks": {"burns": {"boxes": 3}},
    "test": {"name": "Save", "roll": "d20", "succeeds": "roll <= score"},
    "tables": {
        "callings": {
            "roll": "d6",
            "rows": {
                "1-3": {"name": "Snuffer", "text": "You put out any flame **silently**.", "add": {"warmth": 1}},
                "4-6": {
                    "name": "Lookout",
                    "text": "You are never surprised.",
                    "items": [{"name": "Pin", "harm": "d6"}],
                },
            },
        },
        "knacks": ["Climb", "Play dead", "Read by moonlight", "Smell wax", "Talk to spiders", "Whistle"],
        "mishaps": {
            "roll": "d6",
            "deck": True,
            "rows": {
                "1-2": {"name": "Dazzled", "text": "Lose your **next** turn."},
                "3-5": {"name": "Singed", "text": "Tick a burn."},
                "6": {"name": "Caught", "text": SENTENCE * 4},
            },
        },
    },
    "rules": [
        {"title": "Harm", "text": "Take off your Armor, and lose the rest as Warmth. At **0**, draw a mishap."},
        {"title": "Darkness", "text": SENTENCE},
        {"title": "Rest", "text": "An hour by a flame brings back all your Warmth."},
    ],
}

_SCORES = ["Strength", "Agility", "Endurance", "Intellect", "Perception", "Willpower", "Presence", "Fortune"]
_TRAITS = ["Physique", "Skin", "Hair", "Face", "Speech", "Clothing", "Virtue", "Vice", "Reputation", "Misfortune"]
_WORDS = ["Athletic", "Weathered", "Braided", "Gravelly", "Bloodstained", "Honourable", "Entertaining", "Exiled"]

HUGE = MIDDLING | {
    "id": "huge",
    "title": "Barrows of the Winter King",
    "look": "woodcut",
    "colour": "#8a2a1b",
    "portraits": "travellers",
    "scores": {name.lower(): {"name": name, "about": "What it is for"} for name in _SCORES},
    "methods": {"roll": {"dice": "3d6"}},
    "picks": MIDDLING["picks"] | {name.lower(): {"table": name.lower()} for name in _TRAITS},
    "tables": MIDDLING["tables"] | dict.fromkeys(map(str.lower, _TRAITS), _WORDS),
    "items": MIDDLING["items"] | {"slots": 12},
    "rules": [{"title": f"Rule {number}", "text": SENTENCE * (2 + number % 3)} for number in range(1, 15)],
}


def _long(start, letters):
    return f"{start} {'Wide Mumbling words ' * 100}"[:letters].strip()


def _named(prefix, count, /, **keys):
    return {f"{prefix}{n}": {"name": _long(f"{prefix}{n}", 60), **keys} for n in range(count)}


AT_THE_LIMITS = {
    "id": "limits",
    "title": _long("Title", 60),
    "credit": _long("Credit", 140).lower(),
    "look": "playful",
    "colour": "yellow",
    "portraits": "kittens",
    "scores": _named("s", 12, about=_long("About", 120), track=True),
    "numbers": _named("n", 12, about=_long("About", 120), roll="10d100", track=True),
    "derived": _named("x", 12, formula="s0 * 1000"),
    "picks": _named("p", 20, table="rows", count=4),
    "tracks": _named("t", 8, boxes=20),
    "items": {"slots": 24, "start": [_long(f"Item{n}", 60) for n in range(30)]},
    "test": {"name": _long("Test", 60), "roll": "d100", "succeeds": "roll + 3 < score * 5"},
    "tables": {"rows": {"deck": True, "rows": list(_named("r", 5, text=_long("Text", 400)).values())}},
    "rules": [{"title": _long("Rule", 60), "text": _long("Text", 2000)}, {"title": "Lines", "text": "A line\n" * 90}],
}


def written(folder, game, **changes):
    """The path of a file that holds the game."""
    path = folder / f"{game['id']}.yaml"
    path.write_text(yaml.safe_dump(game | changes, sort_keys=False), encoding="utf-8")
    return str(path)
