% Which abilities an object has, and which of them work now (113).
% Reads: the changes of layers 4 and 6; heeds/3, by which a stage names the static abilities that it needs.
% Derives: ability/3, has_keyword/2, present/3, active/3, under/3. A Key tells an object's abilities apart.

% 305.7: a land given a basic land type in place of its own loses its printed abilities.
textless(Object) :- altered(Object, lose_all, _).
textless(Object) :-
    altered(Object, clear_subtypes(land), Rank), altered(Object, add_subtype(land, Subtype), Rank),
    basic_land_type(Subtype, _, _).

taken_away(Object, Ability, Rank) :- altered(Object, lose(Name), Rank), named_keyword(Ability, Name).
ability(Object, Key, Ability) :-
    known(Object, Card, _), printed_ability(Card, Key, Ability),
    not textless(Object), not taken_away(Object, Ability, _), not dormant(Object, Ability).

grant(Object, Ability, Rank, Source) :- change(Object, gain(Ability), Rank, Source).
grant(Object, Ability, Rank, Source) :- last_change(Object, gain(Ability), Rank, Source).
ability(Object, granted(Source), Ability) :-
    grant(Object, Ability, Rank, Source),
    Other <= Rank : altered(Object, lose_all, Other);
    Other <= Rank : taken_away(Object, Ability, Other).

% 305.6
basic_land_type(plains, w, 1; island, u, 2; swamp, b, 3; mountain, r, 4; forest, g, 5).
ability(Object, basic(Place), land_mana(Type)) :-
    land_type(Object, Subtype), basic_land_type(Subtype, Type, Place), not altered(Object, lose_all, _).
activated(land_mana(Type), just_tap) :- basic_land_type(_, Type, _).
produces(land_mana(Type), Mana) :- basic_land_type(_, Type, _), one_mana(Type, Mana).
cost(just_tap, tap).

has_keyword(Object, Keyword) :- ability(Object, _, Ability), keyword(Ability, Keyword).

% 113.6: on the battlefield, unless the ability says otherwise. A lasting effect works as an ability of its own.
present(Object, Key, Ability) :- ability(Object, Key, Ability), permanent(Object), not works_in(Ability, _).
present(Object, Key, Ability) :- ability(Object, Key, Ability), works_in(Ability, Zone), zone(Object, Zone).
present(Object, Key, Ability) :- ability(Object, Key, Ability), works_in(Ability, anywhere), zone(Object, _).
present(Effect, 0, Ability) :- lasting(Effect, Ability, Duration), Duration != end_of_step.

wants(Context, Condition) :- heeds(Context, _, Ability), condition(Ability, Condition).
active(Context, Key, Ability) :-
    heeds(Context, Key, Ability), holds(Context, Condition) : condition(Ability, Condition).

wants(Context, Selector) :- heeds(Context, _, Ability), rule(Ability, Selector, _).
under(Subject, Rule, from(Context, Key, Ability)) :-
    active(Context, Key, Ability), rule(Ability, Selector, Rule), meets(Context, Selector, Subject).

% The selector inside a rule is read from where the rule comes.
wants(Context, Selector) :-
    heeds(Context, _, Ability),
    rule(Ability, _, (cant_be_blocked_by(Selector); cant_block_these(Selector); cant_cast(Selector))).

refuse("a granted ability that reads a choice made for the card that grants it") :-
    heeds(_, granted(_), Ability), says(Ability, (chosen_color; chosen_type; the_chosen_color)).
