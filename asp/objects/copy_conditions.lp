% Exceptions that apply only to a copy of some type (707.9f), and those of a copy of a spell (707.9, 707.10).
% Reads: in_effect/3, excepts/3, copied/1. Derives: excepted/3, and the changes.

excepted(Object, Change, Rank) :-
    in_effect(Object, Rank, Changes), modifies(Changes, _, only_as(Type, Change)), card(Object, Card),
    printed_type(Card, Type).
add(arrival(Copy, excepted(Ability))) :-
    excepts(Copy, _, Changes), modifies(Changes, _, only_as(Type, on_entering(Ability))), imitates(Copy, Original, _),
    copiable(Original, Card), printed_type(Card, Type).
refuse("an exception for copies of one type, beside an exception that changes that type") :-
    in_effect(Object, _, Changes), modifies(Changes, _, only_as(Type, _)), excepted(Object, Change, _),
    Change = (add_type(Type); clear_types).

% The exceptions wait on the spell or ability until it makes its copy.
add(remembered(Home, exceptions(Changes))) :- instruction(_, except_next_copy(Changes)), home(Home).
remove(remembered(Home, exceptions(Changes))) :- task(copy(_, _, _)), remembered(Home, exceptions(Changes)).
add(exception(new(Copy), Order, Changes)) :- copied(Copy), original(Spell), exception(Spell, Order, Changes).
add(exception(new(Copy), Last + 1, Changes)) :-
    copied(Copy), task(copy(Context, Spell, _)), local_choice(Context, exceptions(Changes)),
    Last = #max { Order : exception(Spell, Order, _); 0 }.
