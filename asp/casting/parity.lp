% Tests of an object's own numbers, and bans on casting by whether one is even.
% Reads: wants/2, proposed/4. Derives: the properties exceeds and parity; illegal/2.

measured(One; Other) :- wants(_, exceeds(One, Other)).
has(Context, exceeds(One, Other), Thing) :-
    wants(Context, exceeds(One, Other)), measure(Thing, One, More), measure(Thing, Other, Less), More > Less.

measured(Stat) :- wants(_, parity(Stat, _)).
has(Context, parity(Stat, Remainder), Thing) :-
    wants(Context, parity(Stat, Remainder)), measure(Thing, Stat, Size), |Size| \ 2 = Remainder.

% 601.3a, 202.3e: the ban is judged once X is chosen.
heeds(Context, Key, Ability) :- casts(_, _), present(Context, Key, Ability), rule(Ability, _, cant_cast_parity(_)).
sought(Ability) :- task(play(_)), rule(Ability, _, cant_cast_parity(_)).
banned_parity(Play, Remainder) :- casts(Play, _), option(Play, Player), under(Player, cant_cast_parity(Remainder), _).
value_matters(Play) :- banned_parity(Play, _).
illegal("601.3a", forbidden) :-
    proposed(Play, X, _, _), banned_parity(Play, Remainder), value_with_x(Play, X, Value), Value \ 2 = Remainder.
