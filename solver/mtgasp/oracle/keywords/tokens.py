"""The tokens that rule 111.10 defines."""

PREDEFINED_TOKENS = {
    "Treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "Food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "Gold": "Sacrifice ~: Add one mana of any color.",
    "Shard": "{2}, Sacrifice ~: Scry 1, then draw a card.",
    "Clue": "{2}, Sacrifice ~: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
    "Incubator": "{2}: Transform ~.",
    "Lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, "
    "then shuffle.",
    "Map": "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.",
    "Mutagen": "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
}
BACK_FACES = {"Incubator": "0/0 colorless Phyrexian artifact creature"}

ROLES = {
    "Cursed": ["Enchanted creature has base power and toughness 1/1."],
    "Monster": ["Enchanted creature gets +1/+1 and has trample."],
    "Royal": ["Enchanted creature gets +1/+1 and has ward {1}."],
    "Sorcerer": ['Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."'],
    "Virtuous": ["Enchanted creature gets +1/+1 for each enchantment you control."],
    "Wicked": ["Enchanted creature gets +1/+1.", "When ~ dies, each opponent loses 1 life."],
    "Young Hero": [
        'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter '
        'on it."'
    ],
}
