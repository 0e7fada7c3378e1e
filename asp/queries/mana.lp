% The mana that a player can get.
% Reads: tasks can_make(Player, Mana) and pools(Player). Derives: an answer set if it can be made.

gathering(Player) :- task((can_make(Player, _); pools(Player))).
may_pay(Player) :- gathering(Player).
payer(Player) :- gathering(Player).

owes(Bill) :- task(can_make(_, Bill)).
counted(Mana) :- task(can_make(_, bill(_, Mana, _))).
