% Exchanging life totals (701.12c).
% Reads: the instruction exchange_life. Derives: orders/3.

wants(Context, (One; Other)) :- instruction(Context, exchange_life(One, Other)).
may_gain_life :- instruction(_, exchange_life(_, _)).
exchanging(Player) :-
    instruction(Context, exchange_life(One, Other)), meets(Context, (One; Other), Player), in_game(Player).

% 701.12a: if one can't gain life, or the other lose it, neither total changes.
life_gap(Poorer, Richer, More - Less) :-
    exchanging(Poorer), exchanging(Richer), life_total(Poorer, Less), life_total(Richer, More), Less < More,
    not under(Poorer, cant_gain_life, _), not under(Richer, cant_lose_life, _).
orders(gain_life(Poorer), Gap, exchange; lose_life(Richer), Gap, exchange) :- life_gap(Poorer, Richer, Gap).
