% Timestamps (613.7), kept only where the order of effects can show.
% Reads: stamps/1. Derives: order_matters/2 for cards and abilities, timestamp/2, effect_time/2.

% These read only card facts, so that a batch grounds them once. `timing` says which hold in this state.
order_matters(Ability, always) :- base_layer(Ability, _, Layer), Layer != 61, Layer < 72.
order_matters(Ability, always) :- modifies(Ability, _, (control(_); lose_all; lose(_))).
order_matters(Ability, if_lost) :- modifies(Ability, _, gain(_)).
order_matters(Ability, When) :- modifies(Ability, _, gain(Gained)), order_matters(Gained, When).
order_matters(Card, When) :- printed_ability(Card, _, Ability), order_matters(Ability, When), not defining(Ability).
order_matters(Card, always) :- printed_supertype(Card, world).
timing(always) :- task(_).
timing(if_lost) :- mentions((lose_all; lose)).

% 613.7d: elsewhere than the battlefield, only for an effect that works there.
timed_in(Card, Zone, When) :- printed_ability(Card, _, Ability), works_in(Ability, Zone), order_matters(Ability, When).

timestamp(Entity, Time) :- rank(Entity, time, Time).

% 613.7a: a granted ability's effect is as late as its object or its grant. What is entering is the latest of all.
effect_time(from(Context, Key, Ability), Time) :-
    due(from(Context, Key, Ability), _),
    Time = #max { 0; Own : timestamp(Context, Own);
                  Granted : Key = granted(from(Granter, _, _)), timestamp(Granter, Granted);
                  Last : entering(Context, _), largest_number(Last) }.

latest_time(Time) :- stamps(_), Time = #max { 0; Known : rank(_, time, Known) }.
add(rank(Entity, time, Time + 1)) :- stamps(Entity), latest_time(Time), not simultaneous.

% 613.7m: objects that get timestamps together get them in an order that the players choose.
simultaneous :- stamps(One), stamps(Other), One < Other.
stamp_count(Count) :- simultaneous, Count = #count { Entity : stamps(Entity) }.
{ stamp_place(Entity, 1..Count) } = 1 :- stamps(Entity), stamp_count(Count).
:- stamp_place(One, Place), stamp_place(Other, Place), One < Other.
:- stamp_place(new(One), Place), stamp_place(new(Other), Later), Place < Later,
   enters(One, Player), enters(Other, Rival), turn_order(Player, Second), turn_order(Rival, First), First < Second.
add(rank(Entity, time, Time + Place)) :- stamp_place(Entity, Place), latest_time(Time).
chosen(Player, timestamp(Place), Object) :- stamp_place(new(Object), Place), enters(Object, Player).
role(Object, stamped(Place)) :- stamp_place(new(Object), Place).
