% Stationing (702.184a), by power or, where an effect says so, by toughness (702.184c).
% Reads: the instruction station. Derives: orders/3.

wants(Context, (Ships; Crew; you)) :- instruction(Context, station(Ships, Crew)).
heeds(Context, Key, Ability) :-
    instruction(_, station(_, _)), present(Context, Key, Ability), rule(Ability, _, stations_with_toughness).
sought(Ability) :- instruction(_, station(_, _)), rule(Ability, _, stations_with_toughness).

stationer(Creature) :- instruction(Context, station(_, Crew)), meets(Context, Crew, Creature).
stations_for(Size) :- stationer(Creature), power(Creature, Size), not under(Creature, stations_with_toughness, _).
stations_for(Size) :- stationer(Creature), toughness(Creature, Size), under(Creature, stations_with_toughness, _).
orders(put_counters(Ship, "charge", Player), Size, station) :-
    instruction(Context, station(Ships, _)), meets(Context, Ships, Ship), permanent(Ship), stations_for(Size),
    you(Context, Player).
