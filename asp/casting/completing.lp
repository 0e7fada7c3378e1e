% A proposal that is legal becomes a spell, an ability on the stack, a land, or mana (601.2i, 602.2, 305.1, 605.3).
% Reads: proposal/1 and its choices. Derives: the changes.

completing :- task(play((make; expand; now(_, _, _, _, _, _)))).
making(Play) :- completing, proposal(Play).
paying :- making(_).
gets_priority(Player) :- at_will, making(Play), option(Play, Player).
then(0, wipe(request); 2000, settle) :- at_will, making(_).

% A land that is played as one of its faces shows that face before it moves.
land_played(Object, Face, Player) :- making(Play), plays_land(Play, Form), form(Form, Object, Face, Player).
defers(game, move(Object, battlefield(Player), played), 1) :- land_played(Object, _, Player).
adjust(lands_played(Player), 1, 0) :- land_played(_, _, Player).
remove(object(Object, Card, Zone, Owner)) :- land_played(Object, _, _), object(Object, Card, Zone, Owner).
add(object(Object, Face, Zone, Owner)) :- land_played(Object, Face, _), in_reach(Object, _, Zone, Owner).
add(really(Object, Card)) :- land_played(Object, Face, _), in_reach(Object, Card, _, _), Card != Face.

% 400.7: the spell is a new object.
cast_card(Object, Face, Zone, Owner) :-
    making(Play), casts(Play, Form), form(Form, Object, Face, _), in_reach(Object, _, Zone, Owner),
    not on_terms(Play, as_copy).
remove(object(Object, Card, Zone, Owner)) :- cast_card(Object, _, _, _), object(Object, Card, Zone, Owner).
remove(really(Object, Card)) :- cast_card(Object, _, _, _), really(Object, Card).
add(former(Object, Card, Zone, Owner)) :- cast_card(Object, _, _, _), in_reach(Object, Card, Zone, Owner).
add(became(Object, new(played))) :- cast_card(Object, _, _, _), mentions((successor; successors)).
add(object(new(played), Face, stack, Owner)) :- cast_card(_, Face, _, Owner).
add(really(new(played), Card)) :- cast_card(Object, Face, _, _), in_reach(Object, Card, _, _), Card != Face.
add(controlled(new(played), Player)) :- cast_card(_, _, _, Owner), announcer(Player), Player != Owner.
remove(label(Object, Label)) :- cast_card(Object, _, _, _), label(Object, Label).
add(label(new(played), Label)) :- cast_card(Object, _, _, _), label(Object, Label).

% 707.12: a copy of a card is cast, and the card stays where it is.
cast_copy(Face, Player) :- making(Play), casts(Play, Form), form(Form, _, Face, Player), on_terms(Play, as_copy).
add(object(new(played), Face, stack, Player)) :- cast_copy(Face, Player).
add(spell_copy(new(played))) :- cast_copy(_, _).

cast_face(Face) :- making(Play), casts(Play, Form), form(Form, _, Face, _).
add(was_cast(new(played))) :- cast_face(Face), says(Face, was_cast).
add(was_cast(new(played))) :- cast_face(Face), may_become_copy(Face), mentions(was_cast).
add(paid(new(played), Name)) :- making(Play), casts(Play, _), using(Play, Name).
occurs(cast, new(played), Player, 1) :- cast_face(_), announcer(Player).
announced_as(new(played)) :- cast_face(_).

stacks(Object, Ability) :- making(activate(Object, _, Ability)), not mana_ability(Ability).
add(stack_ability(new(played), Ability)) :- stacks(_, Ability).
add(source(new(played), Object)) :- stacks(Object, _).
add(controlled(new(played), Player)) :- stacks(_, _), announcer(Player).
announced_as(new(played)) :- stacks(_, _).
add(used(Object, key(Key))) :- making(activate(Object, Key, Ability)), once_each_turn(Ability).
add(number(Object, activated(Key), 1)) :- making(activate(Object, Key, Ability)), once_only_ever(Ability).
add(used(Object, loyalty)) :- making(activate(Object, _, Ability)), loyalty_ability(Ability).
add(used(Object, loyalty_again)) :-
    making(activate(Object, _, Ability)), loyalty_ability(Ability), used(Object, loyalty).
occurs(activates(Name), Object, Player, 1) :- stacks(Object, Ability), named_keyword(Ability, Name), announcer(Player).
add(occurred(x_was, Object, none, X)) :-
    heard(activates(_), Object, _, _), making(Play), has_x(Play), announced_x(X).

add(rank(new(played), stack, Top + 1)) :- announced_as(new(played)), top_rank(Top).
add(number(new(played), x, X)) :- announced_as(new(played)), proposed(Play, X, _, _), has_x(Play).

% What was given up is remembered only for an effect that reads it.
add(bound(new(played), var(Variable), Object)) :-
    announced_as(new(played)), making(Play), gives(Play, _, Variable, Object), this(Play, Source),
    card(Source, Card), says(Card, var(Variable)).
add(bound(new(played), var(Variable), Object)) :-
    stacks(_, Ability), making(Play), gives(Play, _, Variable, Object), says(Ability, var(Variable)).

adjust(pool(Player, Type), Count, made) :- direct_yield(_, _, Total), amount(Total, Type, Count), announcer(Player).
resolved_for_mana(0, Source, Own) :- direct_yield(Source, Own, _).

chosen(Player, play, Object) :- making(Play), play_source(Play, Object), announcer(Player).
chosen(Player, face, Name) :- making(Play), face_name(Play, Name), announcer(Player).
chosen(Player, by, Player) :- making(_), announcer(Player).
chosen(Player, ability, Number) :- making(Play), ability_number(Play, Number), announcer(Player).
chosen(Player, using, Name) :- making(Play), using(Play, Name), announcer(Player).
chosen(Player, x, X) :- making(Play), has_x(Play), announced_x(X), announcer(Player).
chosen(Player, target(Slot), Target) :- making(_), aim(Slot, Target), announcer(Player).
chosen(Player, add, Total) :- direct_yield(_, _, Total), announcer(Player).
chosen(Player, pay_life, Life) :- making(_), life_due(for_mana, Life), announcer(Player).

purpose(proposed(Play, X, Count, Bill)) :- comparing_efforts, proposed(Play, X, Count, Bill).
purpose(aim(Slot, Target)) :- comparing_efforts, aim(Slot, Target).
purpose(mode(Mode)) :- comparing_efforts, picks_mode(Mode).

occurs(activates_ability(Kind), new(played), Player, 1) :-
    stacks(_, Ability), of_kind(Ability, Kind), mentions(activates_ability(Kind)), announcer(Player).
noted(activates_ability(Kind), Entity, Player, 1) :- occurs(activates_ability(Kind), Entity, Player, _).

% An effect on "the next spell" is used up by the first that fits.
awaits_spell(Effect, Ability, Spells) :- casts(_, _), lasting(Effect, Ability, _), next_spell(Ability, Spells).
wants(Effect, Spells) :- awaits_spell(Effect, _, Spells).
used_on_spell(Effect, Ability) :-
    making(Play), casts(Play, Form), awaits_spell(Effect, Ability, Spells), meets(Effect, Spells, Form).
ends(Effect) :- used_on_spell(Effect, _).
brought(Brought) :- used_on_spell(_, Ability), next_brings(Ability, Brought).

% 400.7h: a delayed trigger that waits for a card to be cast finds the spell.
add(bound(Effect, Reference, new(played))) :-
    cast_card(Object, _, _, _), lasting(Effect, Ability, _), trigger(Ability, on(cast, Reference, _)),
    bound(Effect, Reference, Object).
