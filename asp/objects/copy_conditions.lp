% Exceptions that apply only to a copy of some type (707.9f), and those of a copy of a spell (707.9, 707.10).
% Reads: in_effect/3, excepts/3, copied/1. Derives: excepted/3, and the changes.

#defined copy_exception/2.

excepted(Object, Change, Rank) :-
    in_effect(Object, Rank, Changes), modifies(Changes, _, only_as(Type, Change)), card(Object, Card),
    printed_type(Card, Type).
add(arrival(Copy, excepted(Ability))) :-
    excepts(Copy, _, Changes), modifies(Changes, _, only_as(Type, on_entering(Ability))), imitates(Copy, Original, _),
    copiable(Original, Card), printed_type(Card, Type).
refuse("an exception for copies of one type, beside an exception that changes that type") :-
    in_effect(Object, _, Changes), modifies(Changes, _, only_as(Type, _)), excepted(Object, Change, _),
    Change = (add_type(Type); clear_types).

copying_text(Ability) :- task(copy(Context, _, _)), stack_ability(Context, Ability).
copying_text(Ability) :- task(copy(Context, _, _)), spell_text(Context, Ability).
add(exception(new(Copy), Order, Changes)) :- copied(Copy), original(Spell), exception(Spell, Order, Changes).
add(exception(new(Copy), Last + 1, Changes)) :-
    copied(Copy), copying_text(Ability), copy_exception(Ability, Changes), original(Spell),
    Last = #max { Order : exception(Spell, Order, _); 0 }.
