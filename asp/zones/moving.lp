% An object that changes zones becomes a new object (400.7), and the old one is remembered as it was.
% Reads: performs(_, move(Object, To, Why), _); arrives(Object, Manner), which says how.
% Derives: the changes, enters/2, and occurs/4.

% Constants sort before battlefield(_, _), the one destination that isn't one.
plain_zone(linked_exile, exile) :- destination(linked_exile).
plain_zone(Zone, Zone) :- destination(Zone), Zone != linked_exile, Zone < battlefield(0, 0).

% 702.34a
flashed_back(Object) :- paid(Object, flashback), object(Object, _, stack, _).
moves(Object, To, Why) :- performs(_, move(Object, To, Why), _), object(Object, _, _, _), not flashed_back(Object).
moves(Object, exile, Why) :- performs(_, move(Object, To, Why), _), flashed_back(Object), To != outside.
moves(Object, outside, Why) :- performs(_, move(Object, outside, Why), _).

departs(Object) :- moves(Object, _, _).
remove(object(Object, Card, Zone, Owner)) :- departs(Object), object(Object, Card, Zone, Owner).
add(former(Object, Card, Zone, Owner)) :- departs(Object), object(Object, Card, Zone, Owner).
% Only the order of its changes is kept: their timestamps would tell equal states apart.
add(last_change(Object, Change, Place, Source)) :-
    departs(Object), change(Object, Change, Rank, Source),
    Place = #count { Earlier : change(Object, _, Earlier, _), Earlier < Rank }.
remove(rank(Object, Scale, Rank)) :- departs(Object), rank(Object, Scale, Rank).
remove(held(Object, Player)) :- departs(Object), held(Object, Player).
remove(label(Object, Label)) :- departs(Object), label(Object, Label).
remove(entering(Object, Player)) :- departs(Object), entering(Object, Player).
remove(arrival(Object, Manner)) :- departs(Object), arrival(Object, Manner).

% 707.10a: a copy of a spell is nothing anywhere else, unless it resolves as a token (707.10f).
enters(Object, Player) :- moves(Object, battlefield(Player), _).
lands_in(Object, battlefield) :- enters(Object, _).
lands_in(Object, Zone) :- moves(Object, Zone, _), open_zone(Zone), not spell_copy(Object).
open_zone(hand; graveyard; exile; command).

add(object(new(Object), Card, battlefield, Owner)) :- enters(Object, _), object(Object, Card, _, Owner).
add(really(new(Object), Card)) :- enters(Object, _), really(Object, Card).
add(object(new(Object), Card, Zone, Owner)) :-
    lands_in(Object, Zone), Zone != battlefield, own_card(Object, Card), object(Object, _, _, Owner).
renewed(Object) :- lands_in(Object, _).
add(became(Object, new(Object))) :- renewed(Object), mentions((successor; successors)).
add(label(new(Object), Label)) :- renewed(Object), label(Object, Label), not merged(Object).
add(token(new(Object))) :- renewed(Object), token(Object).
add(token(new(Object))) :- enters(Object, _), spell_copy(Object).

arrives(Object, Manner) :- arrival(Object, Manner).
add(bound(Context, var(Variable), new(Object))) :- renewed(Object), arrives(Object, bound(Context, Variable)).
add(exiled_with(new(Object), Source)) :- lands_in(Object, exile), arrives(Object, exiled_with(Source)).
add(tapped(new(Object))) :- enters(Object, _), arrives(Object, tapped).
add(attached(new(Object), Host)) :- enters(Object, _), arrives(Object, attached(Host)).
add(controlled(new(Object), Player)) :- enters(Object, Player), object(Object, _, _, Owner), Player != Owner.
stamps(new(Object)) :- enters(Object, _), card(Object, Card), order_matters(Card, When), timing(When).
stamps(new(Object)) :- lands_in(Object, Zone), own_card(Object, Card), timed_in(Card, Zone, When), timing(When).

% 302.6 reads this only of creatures.
add(sick(new(Object))) :- enters(Object, _), type(Object, creature).
add(sick(new(Object))) :- enters(Object, _), mentions((add_type(creature); remove_type(creature))).

% 400.7d, 614.12a: a permanent knows how it was cast, and what was chosen as it entered.
add(paid(new(Object), Name)) :- enters(Object, _), paid(Object, Name), card(Object, Card), says(Card, paid(Name)).
add(was_cast(new(Object))) :- enters(Object, _), was_cast(Object).
add(remembered(new(Object), Value)) :- enters(Object, _), remembered(Object, Value).

% 607.2b: and which cards were exiled as it entered.
keeps_links(Object) :- enters(Object, _), card(Object, Card), says(Card, linked_exile), says(Card, first).
focus(Card) :- keeps_links(_), exiled_with(Card, _).
remove(exiled_with(Card, Object)) :- keeps_links(Object), exiled_with(Card, Object).
add(exiled_with(Card, new(Object))) :- keeps_links(Object), exiled_with(Card, Object).

% 400.7c
focus(Effect) :- task(resolve(_)), lasting(Effect, Ability, _), replaces(Ability, _, (prevent; prevent(_); shield(_))).
carried(Effect, Reference, Spell) :-
    enters(Spell, _), object(Spell, _, stack, _), bound(Effect, Reference, Spell), lasting(Effect, Ability, _),
    replaces(Ability, _, (prevent; prevent(_); shield(_))).

% 107.3m: its enters abilities get the spell's X, which the permanent itself doesn't have.
add(occurred(x_was, new(Object), none, X)) :- enters(Object, _), number(Object, x, X), listened(enters).

occurs(enters, new(Object), Player, 1) :- enters(Object, Player).
occurs(to_graveyard, new(Object), Owner, 1) :- lands_in(Object, graveyard), object(Object, _, _, Owner).
occurs(discarded, Object, Owner, 1) :- moves(Object, _, discarded), object(Object, _, _, Owner).
occurs(land_played, new(Object), Player, 1) :- moves(Object, battlefield(Player), played).

leaves(Object, To, Why, Player) :- moves(Object, To, Why), permanent(Object), controller(Object, Player).
occurs((leaves; control_lost), Object, Player, 1) :- leaves(Object, _, _, Player).
occurs(dies, Object, Player, 1) :- leaves(Object, graveyard, _, Player).
occurs(destroyed, Object, Player, 1) :- leaves(Object, _, destroyed(_), Player).
occurs(sacrificed, Object, Player, 1) :- leaves(Object, _, sacrificed, Player).

% For triggers that look back: who was there just before.
add(occurred(departed, Object, none, 1)) :- looking_back, leaves(Object, _, _, _).
add(occurred(arrived, new(Object), none, 1)) :- looking_back, lands_in(Object, _).

ceases_to_be(Ability, Text) :- ceases(Ability), stack_ability(Ability, Text).
remove(stack_ability(Ability, Text)) :- ceases_to_be(Ability, Text).
remove(waiting(Ability)) :- ceases(Ability), waiting(Ability).
remove(rank(Ability, stack, Rank)) :- ceases(Ability), rank(Ability, stack, Rank).
