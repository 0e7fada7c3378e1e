% Instructions on counters of every kind, dividing counters, and paying with a player's counters.
% Reads: instruction/2, charges/2. Derives: orders/3, illegal/2, and the changes.

% 701.34a, 701.10e
wants(Context, (Holders; you)) :- instruction(Context, (another_of_each(Holders); double_each(Holders))).
orders(put_counters(Holder, Kind, Player), 1, another) :-
    instruction(Context, another_of_each(Holders)), meets(Context, Holders, Holder), exists(Holder),
    counters(Holder, Kind, _), you(Context, Player).
orders(put_counters(Holder, Kind, Player), Count, doubled) :-
    instruction(Context, double_each(Holders)), meets(Context, Holders, Holder), exists(Holder),
    counters(Holder, Kind, Count), you(Context, Player).

% 122.8
wants(Context, (Models; Holders; you)) :- instruction(Context, same_counters(Models, Holders)).
orders(put_counters(Holder, Kind, Player), Count, Model) :-
    instruction(Context, same_counters(Models, Holders)), meets(Context, Models, Model), counters(Model, Kind, Count),
    meets(Context, Holders, Holder), exists(Holder), you(Context, Player).

wants(Context, Holders) :- instruction(Context, clear_counters(Holders)).
orders(remove_counters(Holder, Kind), Count, cleared) :-
    instruction(Context, clear_counters(Holders)), meets(Context, Holders, Holder), exists(Holder),
    counters(Holder, Kind, Count).

% 601.2d
wants(Context, (target(Slot); you)) :- instruction(Context, divided_counters(Slot, _)).
orders(put_counters(Holder, Kind, Player), Share, Slot) :-
    instruction(Context, divided_counters(Slot, Kind)), meets(Context, target(Slot), Holder), exists(Holder),
    home(Home), share(Home, Slot, Holder, Share), you(Context, Player).

measure(Holder, all_counters, Total) :-
    measured(all_counters), thing(Holder), Total = #sum { Count, Kind : counters(Holder, Kind, Count) }.

% 107.14
cost_amount(Cost, Amount) :- cost(Cost, pay_counters(_, Amount)).
counters_due(Use, Player, Kind, Value) :-
    charges(Use, Cost), cost(Cost, pay_counters(Kind, Amount)), amount_due(Use, Amount, Value), payer(Player).
