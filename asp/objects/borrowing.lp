% Having no abilities (113.12), and having those of other cards (201.5b).
% Reads: wants/2, part/3. Derives: the property no_abilities, and the abilities gained.

has(Context, no_abilities, Object) :- wants(Context, no_abilities), card(Object, _), not ability(Object, _, _).

borrowed(from(Context, Key, Ability), Layer, Lenders) :-
    part(from(Context, Key, Ability), Layer, gain_activated(Lenders)).
base_layer(Ability, gain_activated(Lenders), 61) :- modifies(Ability, _, gain_activated(Lenders)).
wants(Context, Lenders) :- borrowed(from(Context, _, _), _, Lenders).
lent(from(Context, Key, Ability), Layer, Lender, Gained) :-
    borrowed(from(Context, Key, Ability), Layer, Lenders), meets(Context, Lenders, Lender),
    ability(Lender, _, Gained), activated(Gained, _).
outlook(Effect, Layer, Object, gain(Gained)) :- lent(Effect, Layer, _, Gained), affects(Effect, Object).

% 602.5c, 607.5: what one object has borrowed isn't told apart by lender.
refuse("a borrowed ability that is linked to another, or limited in how often it is used") :-
    lent(_, _, _, Gained), says(Gained, (linked; linked_exile; once_each_turn; once_only_ever; choose_value)).

% 613.8a
shows(Effect, Layer, abilities) :-
    mentions((no_abilities; gain_activated)),
    part(Effect, Layer, (gain(_); gain_activated(_); lose(_); lose_all; add_subtype(land, _); clear_subtypes(land))).
reads(Ability, abilities) :- says(Ability, (no_abilities; gain_activated)).
