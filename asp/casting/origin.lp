% Where, when and how a spell was cast, which the permanent that it becomes remembers too (400.7d).
% Reads: the property cast_from. Derives: the property, and the designation that keeps it.

origin_mark(hand, cast_from_hand; graveyard, cast_from_graveyard; exile, cast_from_exile;
            library, cast_from_library; command, cast_from_command).
add(designated(new(played), Mark)) :-
    mentions(cast_from), making(Play), being_cast(Play, Object), lies_in(Object, Zone), origin_mark(Zone, Mark).
add(designated(new(Object), Mark)) :-
    enters(Object, _), card(Object, Card), says(Card, cast_from), designated(Object, Mark), origin_mark(_, Mark).
has(Context, cast_from(Zone), Object) :-
    wants(Context, cast_from(Zone)), origin_mark(Zone, Mark), designated(Object, Mark).
has(Context, cast_from(Zone), Form) :- wants(Context, cast_from(Zone)), form(Form, Object, _, _), lies_in(Object, Zone).

% 707.5: what it enters as may ask how it was cast, although its own text doesn't.
may_become_copy(Face) :- casts(_, Form), card(Form, Face), says(Face, enter_as).
may_become_copy(Face) :- casts(_, Form), card(Form, Face), type(Form, creature), mentions(as_copy).

% 702.143c
add(designated(new(played), foretold)) :-
    cast_card(Object, Face, _, _), designated(Object, foretold), says(Face, designated(foretold)).

% It also knows whether that was in its caster's main phase.
add(designated(new(played), cast_in_main_phase)) :-
    cast_face(Face), says(Face, designated(cast_in_main_phase)), announcer(Player), active_player(Player), step(Step),
    main_phase(Step).
add(designated(new(Object), cast_in_main_phase)) :- enters(Object, _), designated(Object, cast_in_main_phase).

has(Context, paid_for(Name), Spell) :- wants(Context, paid_for(Name)), paid(Spell, Name).
add(paid(new(Object), Name)) :- enters(Object, _), paid(Object, Name), mentions(paid_for(Name)).
has(Context, costs_x, Object) :- wants(Context, costs_x), card(Object, Card), mana_cost(Card, Cost), cost(Cost, x(_)).
refuse("a rule on casting that reads how the spell is paid for") :-
    casts(_, _), heeds(_, _, Ability), says(Ability, paid_for).
