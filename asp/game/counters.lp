% Putting and removing counters (122).
% Reads: performs/3, counters_removed/3. Derives: the changes, and occurs/4.

% 122.6: counters given to an object as it enters go on the permanent that it becomes.
counters_put(Holder, Kind, Player, Amount) :-
    performs(_, put_counters(Holder, Kind, Player), Amount), not entering(Holder, _).
counters_put(new(Object), Kind, Player, Amount) :-
    performs(_, put_counters(Object, Kind, Player), Amount), entering(Object, _), enters(Object, _).

adjust(counters(Holder, Kind), Amount, put(Player)) :- counters_put(Holder, Kind, Player, Amount).
occurs(gets_counters(Kind), Holder, Player, Amount) :- counters_put(Holder, Kind, Player, Amount).
occurs(gets_any_counters, Holder, Player, Amount) :- counters_put(Holder, _, Player, Amount).

counters_removed(Holder, Kind, Amount) :- performs(_, remove_counters(Holder, Kind), Amount).
adjust(counters(Holder, Kind), -Amount, removed) :-
    counters_removed(Holder, Kind, Amount), counters(Holder, Kind, Held), Amount <= Held.
adjust(counters(Holder, Kind), -Held, removed) :-
    counters_removed(Holder, Kind, Amount), counters(Holder, Kind, Held), Amount > Held.

counters_taken(Holder, Kind, Amount) :- counters_removed(Holder, Kind, Amount), Amount > 0.
counters_taken(Holder, Kind, Amount) :- paying, counters_due(_, Holder, Kind, Amount), Amount > 0.
occurs(loses_counters(Kind), Holder, none, (Amount + Held - |Amount - Held|) / 2) :-
    counters_taken(Holder, Kind, Amount), counters(Holder, Kind, Held).
occurs(last_counter(Kind), Holder, none, 1) :-
    counters_taken(Holder, Kind, Amount), counters(Holder, Kind, Held), Amount >= Held.
noted(Event, Holder, none, Amount) :-
    occurs(Event, Holder, none, Amount), mentions(Event), Event = (loses_counters(_); last_counter(_)).
