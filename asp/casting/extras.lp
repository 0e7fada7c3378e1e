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

% 702.33c: a cost that can be paid again has a variant for each number of times.
extra_cost(Form, Key, Times, Cost) :- optional_extra(Form, Key, _, Ability), repeated_cost(Ability, Times, Cost).
repeats_cost(Play, Name, Times) :-
    pays_extra(Play, Key, Times), casts(Play, Form), optional_extra(Form, Key, Name, Ability),
    repeated_cost(Ability, _, _).
unrequested(Play) :- request(times(Times)), casts(Play, _), Times > 0, not repeats_cost(Play, _, Times).
unrequested(Play) :- request(times(0)), repeats_cost(Play, _, _).
past_repeats(Play) :-
    pays_extra(Play, Key, Times), casts(Play, Form), optional_extra(Form, Key, Name, Ability), Name != escalate,
    repeated_cost(Ability, Times, _), not repeated_cost(Ability, Times + 1, _).
too_large :- past_repeats(Play), proposal(Play), not request(times(_)), not explaining.
too_large :-
    request(times(Times)), optional_extra(_, _, _, Ability), repeated_cost(Ability, 2, _), Times > 1,
    not repeated_cost(Ability, Times, _).

so_many(Play, Name, Times) :- repeats_cost(Play, Name, Times).
so_many(Context, Name, Times) :-
    wants(Context, times_paid(Name)), this(Context, Object), number(Object, times(Name), Times).
so_many(Context, Name, Times) :- parent(Context, Parent), so_many(Parent, Name, Times).
simple_value(Context, times_paid(Name), Times) :- wants(Context, times_paid(Name)), so_many(Context, Name, Times).
simple_value(Context, times_paid(Name), 0) :- wants(Context, times_paid(Name)), not so_many(Context, Name, _).
add(number(new(played), times(Name), Times)) :- making(Play), repeats_cost(Play, Name, Times), Name != escalate.
add(number(new(Object), times(Name), Times)) :- enters(Object, _), number(Object, times(Name), Times).
chosen(Player, times, Times) :- making(Play), repeats_cost(Play, _, Times), announcer(Player).

% "Sacrifice a creature or pay {3}": one of them must be paid.
extra_cost(Form, Key, Name, Cost) :- way(Form, _, _), ability(Form, Key, Ability), either_cost(Ability, Name, Cost).
obligatory(Form, Key) :- way(Form, _, _), ability(Form, Key, Ability), either_cost(Ability, _, _).
pays_either(Play, Name) :- pays_extra(Play, Key, Name), casts(Play, Form), obligatory(Form, Key).
so(Play, paid(Name)) :- pays_either(Play, Name).
add(paid(new(played), Name)) :- making(Play), pays_either(Play, Name), cast_face(Face), says(Face, paid(Name)).
chosen(Player, additional_cost, Name) :- making(Play), pays_either(Play, Name), announcer(Player).

% 702.33b: each of two kicker costs has a name of its own, which a step may leave out.
one_of_kind(Play, Name, Kind) :-
    pays_extra(Play, Key, _), casts(Play, Form), optional_extra(Form, Key, Name, Ability), counts_as(Ability, Kind).
using(Play, Kind) :- one_of_kind(Play, _, Kind).
unspoken(Play, Name) :-
    one_of_kind(Play, Name, Kind), casts(Play, Form),
    not asked_to_use(Other) : optional_extra(Form, _, Other, Ability), counts_as(Ability, Kind).
