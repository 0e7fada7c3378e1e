% The mana that a player can get.
% Reads: tasks can_make(Player, Mana) and pools(Player). Derives: an answer set if it can be made; one for each pool.

gathering(Player) :- task((can_make(Player, _); pools(Player))).
may_pay(Player) :- gathering(Player).
payer(Player) :- gathering(Player).

owes(Bill) :- task(can_make(_, Bill)).
counted(Mana) :- task(can_make(_, bill(_, Mana, _))).

% A permanent that could tap for free, and doesn't, only makes a smaller pool.
:- task(pools(_)), activation_cost(Use, Cost), cost(Cost, tap), Part = tap : cost(Cost, Part);
   activation(Use, maker(Object, _, _)), not summoning_sick(Object), not tapping(_, Object).
answer(pool(Type, Count)) :-
    task(pools(_)), mana_type(Type), Count = #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag) }, Count > 0.

% Every colour of every filtering is a pool of its own, and their number explodes.
refuse("listing every pool when mana can be filtered more than three times (`can_make` tests any one pool)") :-
    task(pools(_)), #count { Use : activation(Use, Source), repeatable(Source, _, _), not gainful(Source) } > 3.
