% The terms on which an effect lets a card be played (docs/vocabulary-casting.md).
% Reads: permission(Leave, Context, Spells, Terms), covers(Leave, Object). Derives: the ways, and what they bring.

term(Leave, Terms) :- permission(Leave, _, _, Terms).
term(Leave, (One; Other)) :- term(Leave, also(One, Other)).
on_terms(Play, Term) :- leave_of(Play, Leave), term(Leave, Term).

leave(Form, Leave) :- covers(Leave, Object), form(Form, Object, _, _), spell_form(Form), not term(Leave, only_lands).
land_way(Form, Leave) :-
    covers(Leave, Object), form(Form, Object, _, _), land_form(Form), term(Leave, (with_lands; only_lands)).

% 601.3e: what the card would be must fit the description.
described(Play, Context, Spells) :- leave_of(Play, Leave), permission(Leave, Context, Spells, _).
wants(Context, Spells) :- described(_, Context, Spells).
unpermitted(Play) :- described(Play, Context, Spells), plays_as(Play, Form), not meets(Context, Spells, Form).

% 202.3e: the spell's mana value includes X.
wants(Context, Amount) :- on_terms(Play, valued(_, Amount)), described(Play, Context, _).
value_limit(Play, Operator, Limit) :-
    on_terms(Play, valued(Operator, Amount)), described(Play, Context, _), casts(Play, _),
    value(Context, Amount, Limit).
value_matters(Play) :- value_limit(Play, _, _).
value_with_x(Play, X, Value + Times * X) :-
    value_matters(Play), x_choice(Play, X), casts(Play, Form), mana_value(Form, Value),
    Times = #sum { Each : form(Form, _, Face, _), mana_cost(Face, Cost), cost(Cost, x(Each)) }.
within_limit(Play, X) :-
    value_with_x(Play, X, Value), value_limit(Play, Operator, Limit), accepts(Operator, Sign),
    Sign * |Value - Limit| = Value - Limit, |Sign| <= |Value - Limit|.
illegal("601.3e", wrong_mana_value) :- proposed(Play, X, _, _), value_limit(Play, _, _), not within_limit(Play, X).

% 118.9a: a cost that the effect sets rules out any other alternative cost.
dictates_cost(Leave) :- term(Leave, (free; paying(_); paying_own; paying_life)).
dictated(Form, Leave) :- leave(Form, Leave), normal_form(Form), dictates_cost(Leave).
way(Form, by(Leave, dictated), Cost) :- dictated(Form, Leave), term(Leave, paying(Cost)).
way(Form, by(Leave, dictated), Cost) :-
    dictated(Form, Leave), term(Leave, paying_own), form(Form, _, Face, _), mana_cost(Face, Cost).
cost(no_mana, generic(0)).
way(Form, by(Leave, dictated), no_mana) :- dictated(Form, Leave), term(Leave, (free; paying_life)).
life_due(for_spell, Value) :-
    proposal(Play), on_terms(Play, paying_life), casts(Play, Form), mana_value(Form, Value), Value > 0.
play_cost(Play, added, Cost) :- on_terms(Play, adding(Cost)), casts(Play, _).

using(Play, Name) :- on_terms(Play, way(Name)), casts(Play, _).
using(Play, alternative) :-
    basis(Play, dictated), play_source(Play, Object), lies_in(Object, hand), not on_terms(Play, way(_)), at_will.

unpermitted(Play) :- on_terms(Play, owners_only), plays_as(Play, Form), option(Play, Player), not owner(Form, Player).
any_time(Play) :- on_terms(Play, with_flash).
color_free(Play) :- on_terms(Play, (any_colors; any_types)), casts(Play, _).
type_free(Play) :- on_terms(Play, any_types), casts(Play, _).

% An effect that comes with the spell is the spell's own, and ends with it.
brought(Ability) :- making(Play), casts(Play, _), on_terms(Play, bringing(Ability)).
add(lasting(new(brought(Ability)), Ability, forever)) :- brought(Ability).
add(source(new(brought(Ability)), new(played))) :- brought(Ability).
add(controlled(new(brought(Ability)), Player)) :- brought(Ability), announcer(Player).
obsolete(Effect) :-
    settled, lasting(Effect, Ability, _), while_on_stack(Ability), source(Effect, Spell),
    not object(Spell, _, stack, _).

% 712.11a, 310.12b: a card that is cast transformed is its back face, and nothing else.
turned(Object, Back, Player) :-
    offered_now(Home, Player, _), bound(Home, var(on_offer), Object), in_reach(Object, Card, _, _),
    back_face(Card, Back).
viewed(Object, Back, Player, transformed) :- turned(Object, Back, Player).
way(as(Object, Back, Player), by(now, dictated), no_mana) :-
    turned(Object, Back, Player), term(now, transformed), term(now, free).
unpermitted(Play) :- on_terms(Play, transformed), plays_as(Play, Form), normal_form(Form).
refuse("casting a card transformed for a cost") :- term(Leave, transformed), not term(Leave, free).
