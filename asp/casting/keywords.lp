% What some keywords of casting need that card language can't say.
% Reads: the plays that use them. Derives: their choices, events and references.

% 702.35a: madness replaces a discard.
aspect(move(Object, graveyard, discarded), discarded, Object, Player) :-
    considered(move(Object, graveyard, discarded)), object(Object, _, _, Player).

% 702.174a: a gift is promised to one opponent, whom copies and the permanent remember.
{ promises(Opponent) : in_game(Opponent), Opponent != Player } = 1 :-
    making(Play), using(Play, gift), option(Play, Player).
add(bound(new(played), var(promised), Opponent)) :- promises(Opponent).
add(bound(new(Object), var(promised), Opponent)) :- enters(Object, _), bound(Object, var(promised), Opponent).
chosen(Player, gift, Opponent) :- promises(Opponent), announcer(Player).
purpose(gift(Opponent)) :- comparing_efforts, promises(Opponent).
refers(Context, promised_player, Player) :-
    wants(Context, promised_player), this(Context, Object), bound(Object, var(promised), Player).

% 702.99b
wants(Context, (Cards; Creatures)) :- instruction(Context, encode(Cards, Creatures)).
add(bound(Card, var(encoded_on), Creature)) :-
    instruction(Context, encode(Cards, Creatures)), meets(Context, Cards, Card), meets(Context, Creatures, Creature).
has(Context, encoded, Card) :- wants(Context, encoded), this(Context, Creature), bound(Card, var(encoded_on), Creature).
has(Context, spell_copy, Spell) :- wants(Context, spell_copy), spell_copy(Spell).

% 702.139a, 116.2g. A position keeps a companion in the command zone, so designated, for "outside the game".
cost(fetch_companion, generic(3)).
special_action(Card, companion, fetch_companion) :- verb(special), designated(Card, companion), zone(Card, command).
special_sorcery(Card, companion) :- special_action(Card, companion, _).
defers(game, move(Card, hand, plain), 1) :- takes_special(Card, companion, _, _).

% 702.190a-b
any_time(Play) :- using(Play, sneak).
sneaked_for(Spell, Creature) :- becomes_permanent(Spell), paid(Spell, sneak), bound(Spell, var(returned), Creature).
arrives(Spell, tapped) :- sneaked_for(Spell, _).
arrives(Spell, attacking(Defender)) :- sneaked_for(Spell, Creature), attacking(Creature, Defender, _).
add(bound(new(played), var(returned), Creature)) :- making(Play), using(Play, sneak), gives(Play, return, _, Creature).

% 903.3: wherever it is.
refers(Context, your_commander, Object) :-
    wants(Context, your_commander), you(Context, Player), commander(Object), object(Object, _, _, Player).
refuse("the characteristics of a commander that is in a library") :-
    wants(Context, your_commander), you(Context, Player), commander(Object), library_card(Object, _, Player, _, _).

% 702.76a, 702.173a: these ask about a source as it was when it dealt the damage, which isn't kept.
refuse("what dealt combat damage this turn, when an effect has changed its controller or creature types") :-
    wants(_, times_this_turn(combat_damage, and(controlled_by(you), _), _)), happened(combat_damage, Source, _, _),
    altered(Source, (control(_); add_subtype(creature, _); clear_subtypes(creature); every_creature_type), _).
