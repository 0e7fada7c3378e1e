% Amounts that look over several players or objects in more ways than counting them.
% Reads: wants/2. Derives: value/3, kind/3.

% The amount, read for each player in the order of seats, and summed over those who match.
summing(Context, sum_for(Variable, Players, Amount), Variable, Players, Amount) :-
    wants(Context, sum_for(Variable, Players, Amount)).
summing(Context, most_for(Variable, Players, Amount), Variable, Players, Amount) :-
    wants(Context, most_for(Variable, Players, Amount)).
wants(Context, Players) :- summing(Context, _, _, Players, _).
wants(with(Context, Variable, Player), Amount) :- summing(Context, _, Variable, _, Amount), seat(Player, _).
seat_value(Context, Sum, Seat, Value) :-
    summing(Context, Sum, Variable, Players, Amount), seat(Player, Seat), tallied(Context, Sum, Player),
    value(with(Context, Variable, Player), Amount, Value).
seat_value(Context, Sum, Seat, 0) :-
    summing(Context, Sum, _, Players, _), seat(Player, Seat), not tallied(Context, Sum, Player).
tallied(Context, Sum, Player) :- summing(Context, Sum, _, Players, _), meets(Context, Players, Player).
% 800.4i: a player who has left still has this turn's history.
tallied(Context, Sum, Player) :-
    summing(Context, Sum, _, (player; opponent), compare(gt, compare(ge, times_this_turn(_, _, _), _), 0)),
    lost(Player).
up_to_seat(Context, Sum, 0, 0, 0) :- summing(Context, Sum, _, _, _).
up_to_seat(Context, Sum, Seat + 1, Total + Value, (Most + Value + |Most - Value|) / 2) :-
    up_to_seat(Context, Sum, Seat, Total, Most), seat_value(Context, Sum, Seat, Value).
value(Context, sum_for(Variable, Players, Amount), Total) :-
    up_to_seat(Context, sum_for(Variable, Players, Amount), Count, Total, _), seats(Count).
value(Context, most_for(Variable, Players, Amount), Most) :-
    up_to_seat(Context, most_for(Variable, Players, Amount), Count, _, Most), seats(Count).

kind(Object, names, Name) :- wants(_, kinds(names, _)), name(Object, Name).
kind(Object, powers, Size) :- wants(_, kinds(powers, _)), power(Object, Size).
kind(Object, mana_values, Value) :- wants(_, kinds(mana_values, _)), mana_value(Object, Value).
kind(Holder, counter_kinds, Kind) :- wants(_, kinds(counter_kinds, _)), counters(Holder, Kind, _).

% The most that have one name.
wants(Context, Selector) :- wants(Context, most_alike(Selector)).
namesakes(Context, Selector, Count) :-
    wants(Context, most_alike(Selector)), meets(Context, Selector, One), name(One, Name),
    Count = #count { Object : meets(Context, Selector, Object), name(Object, Name) }.
value(Context, most_alike(Selector), Most) :-
    wants(Context, most_alike(Selector)), Most = #max { Count : namesakes(Context, Selector, Count); 0 }.

% 700.8: the largest matching of creatures to roles, which by Hall's theorem is least over the sets of roles.
party_role(cleric, 1; rogue, 2; warrior, 4; wizard, 8).
wants(Context, and(permanent(creature), controlled_by(you))) :- wants(Context, party).
recruit(Context, Object) :- wants(Context, party), meets(Context, and(permanent(creature), controlled_by(you)), Object).
can_serve(Context, Object, Bit) :- recruit(Context, Object), party_role(Role, Bit), subtype(Object, Role).
can_serve(Context, Object, Bit) :- recruit(Context, Object), party_role(_, Bit), all_creature_types(Object).
party_bound(Context, Bound) :-
    wants(Context, party), Roles = 0..15,
    Bound = #count { Bit : party_role(_, Bit), Roles & Bit = 0;
                     Object : can_serve(Context, Object, Bit), Roles & Bit != 0 }.
value(Context, party, Size) :- wants(Context, party), Size = #min { Bound : party_bound(Context, Bound) }.

% 700.5: a hybrid symbol of both colours counts once.
value(Context, devotion(One, Other), Total) :-
    wants(Context, devotion(One, Other)), you(Context, Player),
    Total = #sum { Count, Object, Tag : permanent(Object), controller(Object, Player), card(Object, Card),
                                        mana_cost(Card, Cost), symbols(Cost, (One; Other), Count, Tag),
                                        not costless(Object);
                   More, Object : added_devotion(Player, More, Object) }.
