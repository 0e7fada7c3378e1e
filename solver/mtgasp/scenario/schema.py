"""A JSON Schema of scenario files, for editors. It checks their shape; only the readers know the names of cards."""

from typing import Any

from mtgasp.scenario import attributes
from mtgasp.scenario.values import STEPS, ZONES

Schema = dict[str, Any]

_ANY: Schema = {}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _varied(schema: Schema) -> Schema:
    return _either(schema, _ref("one_of"))


def _several(schema: Schema) -> Schema:
    """A lone value counts as a list of one."""
    return _either({"type": ["array", "null"], "items": _varied(schema)}, schema)


def _words(*words: Any) -> Schema:
    return {"enum": list(words)}


def _mapping(keys: dict[str, tuple[Schema, str]], *required: str) -> Schema:
    """`keys` has each one's schema and description."""
    return {
        "type": "object" if required else ["object", "null"],
        "properties": {key: {"description": about} | _varied(schema) for key, (schema, about) in keys.items()},
        # YAML takes what follows the comma of an unquoted name for a key with no value.
        "patternProperties": {"[A-Z]": {"type": "null"}},
        "additionalProperties": False,
    } | ({"required": list(required)} if required else {})


def _by_name(schema: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": _varied(schema)}


_TEXT, _NUMBER, _FLAG, _MANA, _REF = map(_ref, ("text", "number", "flag", "mana", "ref"))
_COUNTERS, _ENTRY, _PLAY, _CONDITION = map(_ref, ("counters", "entry", "play", "condition"))
_TEXTS, _ENTRIES, _STEP = _several(_TEXT), _several(_ENTRY), _words(*STEPS)
_ZONE = _words(*ZONES, "stack")
_LINK = _either(_TEXT, {"type": "null"})


def _saved(*keys: str) -> dict[str, tuple[Schema, str]]:
    return dict.fromkeys(keys, (_ANY, "Part of a saved position."))


_SCENARIO = {
    "name": (_TEXTS, "A title."),
    "rules": (_TEXTS, "The numbers of the Comprehensive Rules that it shows."),
    "rulings": (_TEXTS, "The ids of rulings that it shows."),
    "source": (_ANY, "Free text."),
    "cards": (_several(_ref("custom_card")), "Custom cards, compiled as Oracle text is."),
    "turn": (_ref("turn"), "By default, the first main phase of the first player's turn 1."),
    "players": (_by_name(_ref("player")) | {"minProperties": 2}, "Two or more, by any names, in seat order."),
    "script": (_several(_ref("step")), "Plays and claims. Without it, the document is a position."),
    "stack": (_ENTRIES, "Spells and abilities, from the top."),
    "effects": (_ENTRIES, "Lasting effects and delayed triggers."),
    "gone": (_ENTRIES, "Last known information."),
    **_saved("history"),
}
_CUSTOM_CARD = {
    "name": (_TEXT, "Its name."),
    "cost": (_MANA, "Its mana cost."),
    "type": (_TEXT, "Its type line."),
    "text": (_TEXTS, "Its rules text, worded as Oracle text is."),
    **{key: (_TEXT, f"Its printed {key}.") for key in ("power", "toughness", "loyalty", "defense")},
    "colors": (_several(_MANA), "Its colours, if not those of its cost."),
    "layout": (_TEXT, "Scryfall's name for its layout."),
    "faces": (_several(_ref("custom_card")), "Its faces, front first."),
}
_TURN = {
    "number": (_NUMBER, "Counts every player's turns."),
    "player": (_TEXT, "The active player."),
    "step": (_STEP, "The step or main phase."),
    "priority": (_LINK, "Who has priority."),
    "daytime": (_words("day", "night"), "Whether it is day or night."),
    **_saved("passes", "attack_made", "undeclared", "game_over"),
    **_saved("extra_turns", "resumes_after", "added_phases", "resumes_at"),
}
_DECK = {
    "file": (_TEXT, "An Arena or MTGO deck list, relative to this file."),
    "list": (_TEXTS, "The deck list itself."),
    "seed": (_NUMBER, "Decides the shuffle."),
    "hand": (_NUMBER, "How many cards are dealt (7)."),
    "blank": (_TEXTS, "Cards of the list to play without their text."),
}
_PLAYER = _saved(*attributes.PLAYER_KEYS) | {
    "life": (_NUMBER, "20 by default."),
    "starting_life": (_NUMBER, "For cards that ask about it."),
    "range_of_influence": (_NUMBER, "In seats (801). Left out, it has no limit."),
    "mana": (_MANA, "The mana pool."),
    "counters": (_COUNTERS, "The number of each kind."),
    "lands_played": (_NUMBER, "This turn."),
    **dict.fromkeys(ZONES, (_ENTRIES, "Its cards.")),
    "library": (_several(_either(_ENTRY, _ref("run"))), "From the top. By default, 40 blank cards."),
    "deck": (_either(_TEXT, _mapping(_DECK)), "A deck list, dealt into the hand and library."),
    "designations": (_TEXTS, "Such as monarch."),
    "spells_last_turn": (_NUMBER, "How many spells the player cast last turn."),
    "speed": (_NUMBER, "From 0, for none, to 4."),
    **_saved("lost", "won", "drew_from_empty"),
}
_RUN = {
    "shuffled": (_ENTRIES, "Cards in unknown order."),
    "any_order": (_ENTRIES, "Cards whose order their owner has yet to settle."),
}
_OBJECT = _saved(*attributes.KEYS) | {
    "card": (_TEXT, "The name of a card, or of the face that is up."),
    "count": (_NUMBER, "How many."),
    "id": (_TEXT, "A name for the script, which follows the card from zone to zone."),
    "maybe": (_FLAG, "Makes a family: with it, and without."),
    "token": (_either(_TEXT, {"type": "object"}), "true for a token copy of `card`, or a token's description."),
    "blank": (_FLAG, "Drop the card's text."),
    "owner": (_TEXT, "If not the player that it is listed under."),
    "tapped": (_FLAG, "It is tapped."),
    "sick": (_FLAG, "It entered this turn."),
    "counters": (_COUNTERS, "The number of each kind."),
    "damage": (_NUMBER, "Marked on it."),
    "attached_to": (_LINK, "An id, a player, or a name that only one object has."),
    "exiled_with": (_LINK, "An id, or a name that only one object has."),
    "chosen": (_several(_either(_MANA, _mapping({"name": (_TEXT, "A card's name.")}))), "What was chosen for it."),
    "commander": (_FLAG, "It is its owner's commander."),
    "commander_casts": (_NUMBER, "How often it has been cast from the command zone."),
    "commander_damage": (_by_name(_NUMBER), "The combat damage that it has dealt to each player."),
    "face_down": (_words(True, False, "morph", "disguise", "manifest", "cloak"), "It is face down, and how."),
    "transformed": (_FLAG, "Its back face is up."),
    "phased_out": (_FLAG, "It is phased out."),
    "protector": (_TEXT, "The player who protects this battle."),
    "designations": (_TEXTS, "Such as monstrous."),
    "height": (_NUMBER, "Its place in a graveyard, or among the cards exiled with a permanent; the highest is latest."),
    "timestamp": (_NUMBER, "By default, its place in the file."),
    "really": (_TEXT, "For a copy of `card`, the card that it is."),
    "attacking": (_TEXTS, "A player, or [a planeswalker, its controller]."),
    "blocking": (_LINK, "The creature that it blocks."),
    **_saved("name", "ref", "controller", "base_controller", "zone", "duration", "ability", "part", "form", "rule"),
}
_QUERY = {
    "type": (_TEXTS, "Words that are all in its type line."),
    "colors": (_several(_MANA), "Exactly these."),
    "cost": (_MANA, "Exactly this mana cost."),
    "mana_value": (_NUMBER, "A number or a range."),
    "text": (_TEXTS, "Phrases that are all in its rules text."),
}
_CHOICE = {
    "step": (_NUMBER, "The step that it is for."),
    "by": (_TEXT, "Who decides."),
    "decision": (_TEXT, "As `mtgasp outcomes` prints it."),
    "options": (_several(_MANA), "What is taken."),
}
_ANY_STEP = {
    "choices": (_several(_mapping(_CHOICE, "decision", "options")), "Answers to the step's decisions."),
    "options": (_ANY, "What `mtgasp plays` lists beside a play. It asks for nothing."),
}
_PLAY_OPTIONS = {
    "by": (_TEXT, "The player. By default, whoever can."),
    "targets": (_several(_REF), "All of them, in order."),
    "x": (_NUMBER, "The value of X."),
    "modes": (_several(_NUMBER), "From 1."),
    "using": (_TEXTS, "Keywords such as kicker. [] is the plain way."),
    "times": (_NUMBER, "How often a repeatable cost, such as multikicker, is paid."),
    "face": (_TEXT, "The name of the face that is played."),
    "ability": (_MANA, "Its place among the object's activated abilities, or how its line starts."),
}
_ATTACKER = {"creature": (_REF, "The attacker."), "defender": (_REF, "What it attacks.")}
_BLOCKER = {"creature": (_REF, "The blocker."), "attacker": (_REF, "What it blocks.")}
_PLAYS = {
    "play": (_REF, "Play a land."),
    "cast": (_REF, "Cast a spell."),
    "activate": (_REF, "Activate an ability."),
    "special": (_REF, "Take a special action."),
    "attack": (_several(_either(_REF, _mapping(_ATTACKER, "creature"))), "Declare exactly these attackers."),
    "block": (_several(_mapping(_BLOCKER, "creature", "attacker")), "Declare exactly these blockers."),
}
_UNTIL = {"turn": (_NUMBER, "By default, the next with such a step."), "step": (_STEP, "The step.")}
_OTHER_STEPS = {
    "pass": (_TEXT, "That player passes priority once."),
    "resolve": (_words("top", "all"), "All pass until the top of the stack, or all of it, has resolved."),
    "until": (_either(_STEP, _mapping(_UNTIL)), "All pass until that step gives priority."),
    "always": (_several(_CONDITION), "All hold, in every state."),
    "possibly": (_several(_CONDITION), "All hold, in some state."),
    "never": (_several(_CONDITION), "In no state do all hold."),
    "given": (_several(_CONDITION), "Keep the states where all hold."),
    "outcomes": (_NUMBER, "The number of distinct states."),
}
_OBJECT_CONDITION = {
    "card": (_TEXT, "Its current name."),
    "id": (_TEXT, "Its id."),
    "zone": (_ZONE, "battlefield by default."),
    "count": (_NUMBER, "Exactly this many objects. By default, at least one."),
    **{key: (_TEXT, f"Its {key}.") for key in ("owner", "controller")},
    **dict.fromkeys(("power", "toughness", "mana_value", "damage", "x"), (_NUMBER, "Exactly this.")),
    **dict.fromkeys(("tapped", "token", "commander", "face_down"), (_FLAG, "Whether it is.")),
    "designations": (_TEXTS, "Such as monstrous."),
    **{key: (_either(_REF, {"type": "null"}), "true, false or what.") for key in ("attacking", "attached_to")},
    "targets": (_several(_REF), "All of them, in order."),
    "counters": (_COUNTERS, "The number of each kind listed."),
    **{key: (_several(_MANA), "An exact set of W, U, B, R, G and C.") for key in ("colors", "could_produce")},
    **dict.fromkeys(("has", "lacks"), (_TEXTS, "Types, subtypes, supertypes and keywords.")),
}
_PLAYER_CONDITION = {
    "player": (_TEXT, "Whom it is about."),
    "life": (_NUMBER, "Exactly this."),
    "mana": (_MANA, "The exact pool."),
    "can_make": (_MANA, "The pool and mana abilities can reach at least this."),
    "counters": (_COUNTERS, "The number of each kind listed."),
    **dict.fromkeys(("lost", "won"), (_FLAG, "Whether the player has.")),
}
_COST_CONDITION = {"cost": (_PLAY, "A play, payable or not."), "is": (_MANA, "The mana part of its total cost.")}


def _one_key_of(keys: dict[str, tuple[Schema, str]]) -> Schema:
    return {"oneOf": [{"required": [key]} for key in keys], "type": "object"}


def scenario_schema() -> Schema:
    definitions = {
        "text": {"type": ["string", "number", "boolean"]},
        "number": {"type": ["integer", "string"], "pattern": r"^[+−-]?[0-9]+(\.\.-?[0-9]+)?$"},
        "flag": _words(True, False, "true", "false", "yes", "no", "on", "off"),
        # YAML reads an unquoted {R} as a mapping.
        "mana": _either(_LINK, {"type": "object", "maxProperties": 1, "additionalProperties": {"type": "null"}}),
        "counters": _by_name(_NUMBER),
        "one_of": {
            "description": "Makes a family: one member for each value, or for each card that a query finds.",
            "type": "object",
            "properties": {"one_of": _either({"type": "array"}, _mapping(_QUERY))},
            "required": ["one_of"],
        },
        "scenario": _mapping(_SCENARIO, "players"),
        "custom_card": _mapping(_CUSTOM_CARD),
        "turn": _mapping(_TURN),
        "player": _mapping(_PLAYER),
        "entry": _either(_TEXT, _mapping(_OBJECT)),
        "run": _mapping(_RUN) | _one_key_of(_RUN),
        "ref": _either(_TEXT, _ref("object_condition")),
        "play": _mapping(_PLAYS | _PLAY_OPTIONS | _ANY_STEP) | _one_key_of(_PLAYS),
        "step": _either(_PLAY, _mapping(_OTHER_STEPS | _ANY_STEP) | _one_key_of(_OTHER_STEPS)),
        "object_condition": _mapping(_OBJECT_CONDITION),
        "condition": _either(
            _ref("object_condition"),
            _mapping(_PLAYER_CONDITION, "player"),
            _mapping({"legal": (_PLAY, "Some completion of it is legal.")}, "legal"),
            _mapping({"illegal": (_PLAY, "No completion of it is legal.")}, "illegal"),
            _mapping(_COST_CONDITION, "cost", "is"),
        ),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An mtg-asp scenario, or a list of them",
        **_either(_ref("scenario"), {"type": "array", "items": _ref("scenario")}),
        "definitions": definitions,
    }
