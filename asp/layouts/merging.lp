% Mutate (702.140) and merged permanents (730). The object fact names the top card.
% component(Object, Place, Card, Kind, Label) lists all from the top, from 1. Kind is card or token; Label may be none.
% Reads: task merge(Spell), lands_in/2. Derives: the changes, and the abilities of what lies beneath.

spell_text(Object, Ability) :- card(Object, Card), printed_ability(Card, _, Ability), merges(Ability).
merged(Object) :- component(Object, _, _, _, _).
focus(Object) :- narrow, component(Object, _, _, _, _).

% 702.140b
then(0, merge(Spell)) :- all_pass, uppermost(Spell), paid(Spell, mutate).
aims(Spell, Ability) :- task(merge(Spell)), spell_text(Spell, Ability).
remove(bound(Spell, target(Slot), Target)) :- task(merge(Spell)), bound(Spell, target(Slot), Target).
merging(Spell, Host) :- task(merge(Spell)), bound(Spell, target(Slot), Host), can_target(Spell, _, Slot, Host).

% 702.140c
{ goes(top); goes(bottom) } = 1 :- merging(_, _).
chosen(Player, merge_on, End) :- merging(Spell, _), goes(End), controller(Spell, Player).
remove(object(Spell, Card, stack, Owner)) :- merging(Spell, _), object(Spell, Card, stack, Owner).
remove(rank(Spell, stack, Rank)) :- merging(Spell, _), rank(Spell, stack, Rank).
remove(label(Spell, Label)) :- merging(Spell, _), label(Spell, Label).
add(label(Host, Label)) :- merging(Spell, Host), label(Spell, Label), not label(Host, _).

in_merger(Thing) :- merging(Thing, _).
in_merger(Thing) :- merging(_, Thing).
made_as(Thing, token) :- in_merger(Thing), token(Thing).
made_as(Thing, token) :- in_merger(Thing), spell_copy(Thing).
made_as(Thing, card) :- in_merger(Thing), not token(Thing), not spell_copy(Thing).
piece(Thing, Card, Kind, Label) :- made_as(Thing, Kind), card(Thing, Card), label(Thing, Label).
piece(Thing, Card, Kind, none) :- made_as(Thing, Kind), card(Thing, Card), not label(Thing, _).
old_layer(Host, Place, Card, Kind, Label) :- merging(_, Host), component(Host, Place, Card, Kind, Label).
old_layer(Host, 1, Card, Kind, Label) :- merging(_, Host), piece(Host, Card, Kind, Label), not merged(Host).

remove(component(Host, Place, Card, Kind, Label)) :- old_layer(Host, Place, Card, Kind, Label).
add(component(Host, Place, Card, Kind, Label)) :- old_layer(Host, Place, Card, Kind, Label), goes(bottom).
add(component(Host, Place + 1, Card, Kind, Label)) :- old_layer(Host, Place, Card, Kind, Label), goes(top).
add(component(Host, 1, Card, Kind, Label)) :- merging(Spell, Host), piece(Spell, Card, Kind, Label), goes(top).
add(component(Host, Last + 1, Card, Kind, Label)) :-
    merging(Spell, Host), piece(Spell, Card, Kind, Label), goes(bottom),
    old_layer(Host, Last, _, _, _), not old_layer(Host, Last + 1, _, _, _).

% 730.2a, 730.2d
covered(Host, Card, Kind) :- merging(Spell, Host), piece(Spell, Card, Kind, _), goes(top).
remove(object(Host, Old, battlefield, Owner)) :- covered(Host, _, _), object(Host, Old, battlefield, Owner).
add(object(Host, Card, battlefield, Owner)) :- covered(Host, Card, _), object(Host, _, battlefield, Owner).
remove(token(Host)) :- covered(Host, _, card).
add(token(Host)) :- covered(Host, _, token).
remove(number(Host, size, Size)) :- covered(Host, _, _), number(Host, size, Size).
board_changes :- merging(_, _).

% 702.140d
occurs(mutates, Host, none, 1) :- merging(_, Host).
noted(mutates, Host, none, 1) :- occurs(mutates, Host, _, _), mentions(mutates).
value(Context, mutations, Count) :-
    wants(Context, mutations),
    Count = #count { Place : this(Context, Object), component(Object, Place, _, _, _), Place > 1 }.

% 702.140e
ability(Object, 100 * Place + Key, Ability) :-
    component(Object, Place, Card, _, _), Place > 1, printed_ability(Card, Key, Ability), not melded(Object),
    not textless(Object), not taken_away(Object, Ability, _).

% 730.3
parted(new(part(Object, Place)), Object, Card, Label) :-
    departs(Object), not enters(Object, _), component(Object, Place, Card, card, Label), Place > 1.
put_in(Owner, End, part(Object, Place), Card) :-
    parted(new(part(Object, Place)), Object, Card, _), goes_to(Object, End), owner(Object, Owner).
add(object(Part, Card, Zone, Owner)) :- parted(Part, Object, Card, _), lands_in(Object, Zone), owner(Object, Owner).
add(label(Part, Label)) :- parted(Part, _, _, Label), Label != none.
add(label(new(Object), Label)) :- renewed(Object), component(Object, 1, _, _, Label), Label != none.
add(became(Object, Part)) :- parted(Part, Object, _, _), mentions((successor; successors)).
add(bound(Context, var(Variable), Part)) :- parted(Part, Object, _, _), arrives(Object, bound(Context, Variable)).
add(exiled_with(Part, Source)) :-
    parted(Part, Object, _, _), lands_in(Object, exile), arrives(Object, exiled_with(Source)).
occurs(to_graveyard, Part, Owner, 1) :- parted(Part, Object, _, _), lands_in(Object, graveyard), owner(Object, Owner).

unusual(Thing) :- in_merger(Thing), really(Thing, _).
unusual(Thing) :- in_merger(Thing), exception(Thing, _, _).
unusual(Thing) :- in_merger(Thing), commander(Thing).
unusual(Thing) :- in_merger(Thing), card(Thing, Card), full_name(Card, _).
unusual(Thing) :- in_merger(Thing), card(Thing, Card), defines(Card, _).
unusual(Thing) :-
    in_merger(Thing), card(Thing, Card), printed_ability(Card, _, Ability), needs_counters(Ability, _, _, _).
refuse("merging with a copy, a commander, or a card with other forms or defining abilities (730.2)") :- unusual(_).
refuse("merging that adds an effect whose timestamp could matter") :-
    merging(Spell, _), card(Spell, Card), order_matters(Card, When), timing(When).
refuse("a merged permanent that goes to a library in a random order") :-
    moves(Object, bottom_random, _), merged(Object).
refuse("a copy of a merged permanent") :- copied_from(Original), merged(Original), not melded(Original).
refuse("a merged permanent that changes its form") :- takes_form(Object, _), merged(Object).
