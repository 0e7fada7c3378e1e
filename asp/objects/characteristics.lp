% Names, types and colours: what is printed, with the changes that effects/layers.lp has applied so far.
% Reads: change(Object, Change, Rank, Source); a higher rank applies later. Derives: the characteristics.

altered(Object, Change, Rank) :- change(Object, Change, Rank, _).
altered(Object, Change, Rank) :- last_change(Object, Change, Rank, _).

name(Object, Name) :- known(Object, Card, _), printed_name(Card, Name).

supertype(Object, Type) :-
    known(Object, Card, _), printed_supertype(Card, Type), not altered(Object, remove_supertype(Type), _).
supertype(Object, Type) :-
    altered(Object, add_supertype(Type), Rank), Other <= Rank : altered(Object, remove_supertype(Type), Other).

% 205.1a
type(Object, Type) :-
    known(Object, Card, _), printed_type(Card, Type),
    not altered(Object, clear_types, _), not altered(Object, remove_type(Type), _).
type(Object, Type) :-
    altered(Object, add_type(Type), Rank),
    Other <= Rank : altered(Object, clear_types, Other);
    Other <= Rank : altered(Object, remove_type(Type), Other).

% 205.3d: a subtype needs its card type.
lacks_kind(Object, Kind) :-
    retyped(Object), subtype_kind(Kind, _), #count { Type : subtype_kind(Kind, Type), type(Object, Type) } = 0.
retyped(Object) :- altered(Object, (clear_types; remove_type(_); add_subtype(_, _); every_creature_type), _).
subtype_kind(land, land; artifact, artifact; enchantment, enchantment; planeswalker, planeswalker;
             creature, creature; creature, kindred; spell, instant; spell, sorcery).

% Nearly every stage reads land types, and few read the others, so those stand apart.
subtype(Object, Subtype) :- land_type(Object, Subtype).
land_type(Object, Subtype) :- known(Object, Card, _), printed_subtype(Card, land, Subtype), not unkinded(Object, land).
land_type(Object, Subtype) :- gained_subtype(Object, land, Subtype).
subtype(Object, Subtype) :-
    known(Object, Card, _), printed_subtype(Card, Kind, Subtype), Kind != land, not unkinded(Object, Kind).
subtype(Object, Subtype) :- gained_subtype(Object, _, Subtype).
unkinded(Object, Kind) :- altered(Object, clear_subtypes(Kind), _).
unkinded(Object, Kind) :- lacks_kind(Object, Kind).
gained_subtype(Object, Kind, Subtype) :-
    altered(Object, add_subtype(Kind, Subtype), Rank), not lacks_kind(Object, Kind),
    Other <= Rank : altered(Object, clear_subtypes(Kind), Other).

% 604.3, 613.3: an ability that defines types or colours comes first in its layer, so it is as good as printed.
defines(Card, Ability) :- printed_ability(Card, _, Ability), defining(Ability).
as_printed(Ability) :- defining(Ability), modifies(Ability, _, (every_creature_type; clear_colors; add_color(_))).

% 702.73a. The creature types aren't listed: readers test for this beside subtype/2.
all_creature_types(Object) :-
    known(Object, Card, _), defines(Card, Ability), modifies(Ability, _, every_creature_type),
    not altered(Object, clear_subtypes(creature), _), not lacks_kind(Object, creature).
all_creature_types(Object) :-
    altered(Object, every_creature_type, Rank), not lacks_kind(Object, creature),
    Other <= Rank : altered(Object, clear_subtypes(creature), Other).

% 205.3g-k: every other subtype is a creature type.
noncreature_subtype(
    attraction; blood; bobblehead; book; clue; contraption; equipment; food; fortification; gold; incubator; infinity;
    junk; lander; map; mutagen; powerstone; spacecraft; stone; treasure; vehicle; vibranium;
    aura; background; cartouche; case; class; curse; plan; role; room; rune; saga; shard; shrine;
    cave; desert; forest; gate; island; lair; locus; mine; mountain; plains; planet; power_plant; sphere; swamp;
    tower; town; urzas; adventure; arcane; lesson; omen; trap; siege).

recolored(Card) :- defines(Card, Ability), modifies(Ability, _, clear_colors).
card_color(Card, Color) :- printed_color(Card, Color), not recolored(Card).
card_color(Card, Color) :- defines(Card, Ability), modifies(Ability, _, add_color(Color)).
color(Object, Color) :- known(Object, Card, _), card_color(Card, Color), not altered(Object, clear_colors, _).
color(Object, Color) :-
    altered(Object, add_color(Color), Rank), Other <= Rank : altered(Object, clear_colors, Other).

% 202.3e: X counts only on the stack, and only a spell has a number for it.
x_in_cost(Object, Times * X) :-
    number(Object, x, X), card(Object, Card), mana_cost(Card, Cost), cost(Cost, x(Times)).
mana_value(Object, Value + X) :- card(Object, Card), printed_mana_value(Card, Value), x_in_cost(Object, X).
mana_value(Object, Value) :-
    card(Object, Card), printed_mana_value(Card, Value), not x_in_cost(Object, _), not costless(Object).
mana_value(Object, 0) :- costless(Object).
mana_value(Object, 0) :- card(Object, Card), not printed_mana_value(Card, _).
