% Additional costs that the caster chooses (601.2b).
% Reads: extra_cost(Form, Key, Variant, Cost), the ways to pay one; obligatory(Form, Key) if one must be taken.
% Derives: extras(Form, Extras), each a list with(Key, Variant, Rest) that ends in none; pays_extra/3.

extra_cost(Form, Key, 1, Cost) :- optional_extra(Form, Key, _, Ability), optional_cost(Ability, _, Cost).
optional_extra(Form, Key, Name, Ability) :-
    way(Form, _, _), ability(Form, Key, Ability), optional_cost(Ability, Name, _).

extra_place(Form, Key, Place) :-
    extra_cost(Form, Key, _, _), Place = #count { Other : extra_cost(Form, Other, _, _), Other <= Key }.
picks(Form, 0, none) :- way(Form, _, _).
picks(Form, Place, Rest) :- picks(Form, Place - 1, Rest), extra_place(Form, Key, Place), not obligatory(Form, Key).
picks(Form, Place, with(Key, Variant, Rest)) :-
    picks(Form, Place - 1, Rest), extra_place(Form, Key, Place), extra_cost(Form, Key, Variant, _).
extras(Form, Extras) :- picks(Form, Place, Extras), not extra_place(Form, _, Place + 1).

listed_extra(cast(Form, Way, with(Key, Variant, Rest)), with(Key, Variant, Rest)) :-
    option(cast(Form, Way, with(Key, Variant, Rest)), _).
listed_extra(Play, Rest) :- listed_extra(Play, with(_, _, Rest)).
pays_extra(Play, Key, Variant) :- listed_extra(Play, with(Key, Variant, _)).

play_cost(Play, Key, Cost) :- pays_extra(Play, Key, Variant), casts(Play, Form), extra_cost(Form, Key, Variant, Cost).
using(Play, Name) :- pays_extra(Play, Key, _), casts(Play, Form), optional_extra(Form, Key, Name, _).
