% Mana that stays in a pool (106.4, 500.5).
% Reads: the rule keeps_mana, next_step/1. Derives: the task that refills a pool once it has emptied.

heeds(Context, Key, Ability) :- next_step(_), present(Context, Key, Ability), rule(Ability, _, keeps_mana(_, _)).
keeps_type(Player, Type) :- under(Player, keeps_mana((Type; any), same), _), pool(Player, Type, _).
stays_as(Player, Type, Type) :- keeps_type(Player, Type).
becomes_type(Player, New) :- under(Player, keeps_mana(any, New), _), mana_type(New).
stays_as(Player, Type, New) :- becomes_type(Player, New), pool(Player, Type, _), not keeps_type(Player, Type).
then(2, refill(Player, New, Count, Type)) :- next_step(_), stays_as(Player, Type, New), pool(Player, Type, Count).
adjust(pool(Player, Type), Count, kept) :- task(refill(Player, Type, Count, _)).
refuse("two effects that change the type of unspent mana") :-
    becomes_type(Player, One), becomes_type(Player, Other), One < Other.
refuse("keeping restricted or snow mana from step to step") :-
    next_step(_), under(Player, keeps_mana(_, _), _), lasting(Effect, _, end_of_step), controlled(Effect, Player).
refuse("keeping restricted or snow mana from step to step") :-
    next_step(_), under(Player, keeps_mana(_, _), _), number(Player, snow(_), _).
