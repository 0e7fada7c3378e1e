% Selectors that test the mana value of a spell whose X is still to be chosen (202.3e).
% Reads: value_with_x/3. Derives: hangs_on_x(Play, Ability) and fits_with_x(Context, Selector, Play, X); with them,
% bans on casting, changes of cost and restricted mana.

x_spell(Play) :- casts(Play, Form), form(Form, _, Face, _), mana_cost(Face, Cost), cost(Cost, x(_)).
weighs(Context, Ability, Spells) :-
    heeds(Context, _, Ability), changes_cost(Ability, Spells, _), says(Ability, mana_value).
weighs(Context, Ability, Spells) :-
    heeds(Context, _, Ability), rule(Ability, _, cant_cast(Spells)), says(Ability, mana_value).
weighs(Context, Ability, Spells) :- origin(Context, Ability), spend_only(Ability, Spells), says(Ability, mana_value).
hangs_on_x(Play, Ability) :- x_spell(Play), weighs(_, Ability, _).
value_matters(Play) :- hangs_on_x(Play, _).

weighed_part(Context, Spells) :- weighs(Context, _, Spells).
weighed_part(Context, (Left; Right)) :- weighed_part(Context, (and(Left, Right); or(Left, Right))).
read_with_x(and(Left, Right)) :- weighed_part(_, and(Left, Right)).
read_with_x(or(Left, Right)) :- weighed_part(_, or(Left, Right)).
read_with_x(compares(mana_value, Operator, Amount)) :- weighed_part(_, compares(mana_value, Operator, Amount)).

fits_with_x(Context, Property, Play, X) :-
    weighed_part(Context, Property), not read_with_x(Property), value_with_x(Play, X, _), casts(Play, Form),
    meets(Context, Property, Form).
fits_with_x(Context, compares(mana_value, Operator, Amount), Play, X) :-
    weighed_part(Context, compares(mana_value, Operator, Amount)), simple_value(Context, Amount, Limit),
    value_with_x(Play, X, Value), accepts(Operator, Sign),
    Sign * |Value - Limit| = Value - Limit, |Sign| <= |Value - Limit|.
fits_with_x(Context, and(Left, Right), Play, X) :-
    weighed_part(Context, and(Left, Right)), fits_with_x(Context, Left, Play, X), fits_with_x(Context, Right, Play, X).
fits_with_x(Context, or(Left, Right), Play, X) :-
    weighed_part(Context, or(Left, Right)), fits_with_x(Context, (Left; Right), Play, X).

refuse("an effect that reads the mana value of a spell with X, other than to compare it") :-
    hangs_on_x(Play, Ability), not unrequested(Play), weighs(Context, Ability, _), not compares_value(Context).
refuse("an effect that reads the mana value of a spell with X, other than to compare it") :-
    hangs_on_x(Play, _), not unrequested(Play), weighed_part(_, non(compares(mana_value, _, _))).
compares_value(Context) :- weighed_part(Context, compares(mana_value, _, _)).

% 601.3a: the ban is judged once X is chosen.
illegal("601.3a", forbidden) :-
    proposed(Play, X, _, _), option(Play, Player), under(Player, cant_cast(Spells), from(Context, _, Ability)),
    hangs_on_x(Play, Ability), fits_with_x(Context, Spells, Play, X).

% 601.2f: such a change has a bit in the premise, which must agree with X.
valued_change(Play, from(Context, Key, Ability), Spells) :-
    outside_change(Play, _, from(Context, Key, Ability), Spells, _), hangs_on_x(Play, Ability).
contingent(Play, Source) :- valued_change(Play, Source, _).
in_force(Play, Premise, About, Source, How) :-
    valued_change(Play, Source, _), outside_change(Play, About, Source, _, How), Source = from(Context, Key, Ability),
    active(Context, Key, Ability), premise(Play, Premise).
changes_at_x(Play, from(Context, Key, Ability), X) :-
    valued_change(Play, from(Context, Key, Ability), Spells), fits_with_x(Context, Spells, Play, X).
belied_by_x(Play, X, Mask) :-
    aim_mask(Play, Mask), aim_bit(Play, Source, Bit), Mask & Bit = 0, changes_at_x(Play, Source, X).
belied_by_x(Play, X, Mask) :-
    aim_mask(Play, Mask), aim_bit(Play, Source, Bit), Mask & Bit > 0, valued_change(Play, Source, _),
    x_choice(Play, X), not changes_at_x(Play, Source, X).
refuse("a cost that depends on its play's choices in two ways") :-
    viable(Play), valued_change(Play, Source, _), aimed_change(Play, Source, _, _).

may_spend(Context, Ability) :-
    origin(Context, Ability), spend_only(Ability, Spells), proposed(Play, X, _, _), hangs_on_x(Play, Ability),
    fits_with_x(Context, Spells, Play, X).
