% The mana in your pool, restricted or not (106.6).
% Reads: wants/2. Derives: the amount unspent.

focus(Effect) :- narrow, wants(_, unspent(_)), lasting(Effect, _, end_of_step).
value(Context, unspent(Type), Total) :-
    wants(Context, unspent(Type)), you(Context, Player),
    Total = #sum { Count, pool : pool(Player, Type, Count);
                   Count, Effect : lasting(Effect, _, end_of_step), controlled(Effect, Player),
                                   number(Effect, Type, Count) }.
