% Objects, their zones and who controls them (108-110).
% Reads: object/4, former/4.
% Derives: card/2, zone/2, owner/2, controller/2, permanent/1, creature/1.

permanent(Object) :- object(Object, _, battlefield, _).
creature(Object) :- permanent(Object), type(Object, creature).

% 608.2h: an object that has left its zone keeps its last known information, but has no zone.
known(Object, Card, Owner) :- object(Object, Card, _, Owner).
known(Object, Card, Owner) :- former(Object, Card, _, Owner).

card(Object, Card) :- known(Object, Card, _).
owner(Object, Owner) :- known(Object, _, Owner).

% 702.26b
zone(Object, Zone) :- object(Object, _, Zone, _), Zone != phased_out.

% 108.4a, 110.2: the owner stands in where nobody else was given control.
handed_over(Object) :- controlled(Object, _).
handed_over(Object) :- entering(Object, _).
controller(Object, Player) :- known(Object, _, Player), not handed_over(Object), not taken(Object).
controller(Object, Player) :- controlled(Object, Player), not entering(Object, _), not taken(Object).
controller(Object, Player) :- entering(Object, Player), not taken(Object).

% 613.1b: the last control-changing effect wins.
taken(Object) :- altered(Object, control(_), _).
controller(Object, Player) :-
    altered(Object, control(Player), Rank), Other <= Rank : altered(Object, control(_), Other).

% 302.6, 702.10
too_new(Object) :- sick(Object), type(Object, creature), not has_keyword(Object, haste).
summoning_sick(Object) :- too_new(Object), not under(Object, activates_as_hasty, _).
heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, activates_as_hasty).
