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

% 122.5: the player picks which counters go, and where; with no taker they are only removed.
shifting(Context, Givers, Takers, Kinds, Least, Most) :-
    instruction(Context, shift_counters(Givers, Takers, Kinds, Least, Most)).
wants(Context, (Givers; Takers; Most; you)) :- shifting(Context, Givers, Takers, _, _, Most).
on_hand(Giver, Kind, Count) :-
    shifting(Context, Givers, _, Kinds, _, _), meets(Context, Givers, Giver), exists(Giver),
    counters(Giver, Kind, Count), Kinds = (any; Kind).
taker(Taker) :- shifting(Context, _, Takers, _, _, _), meets(Context, Takers, Taker), exists(Taker).
taker(none) :- shifting(_, _, none, _, _, _).
{ shifts(Giver, Kind, Taker, 1..Count) } 1 :- on_hand(Giver, Kind, Count), taker(Taker), Taker != Giver.
:- on_hand(Giver, Kind, Count), #sum { Amount, Taker : shifts(Giver, Kind, Taker, Amount) } > Count.
:- shifting(Context, _, _, _, _, Limit), quantity(Context, Limit, Most),
   #sum { Amount, Giver, Kind, Taker : shifts(Giver, Kind, Taker, Amount) } > Most.
:- shifting(_, _, _, _, 1, _), on_hand(Giver, _, _), taker(Taker), Taker != Giver, not shifts(_, _, _, _).
shifted(Giver, Kind, Taker, Amount, Player) :-
    shifts(Giver, Kind, Taker, Amount), shifting(Context, _, _, _, _, _), you(Context, Player).
chosen(Player, counters(Kind), share(Amount, Taker)) :- shifted(_, Kind, Taker, Amount, Player), Taker != none.
chosen(Player, counters(Kind), share(Amount, Giver)) :- shifted(Giver, Kind, none, Amount, Player).
role(Taker, given_counters(Kind, Amount)) :- shifts(_, Kind, Taker, Amount).
then(1, shift(Home, Giver, Kind, Taker, Amount, Player)) :- shifted(Giver, Kind, Taker, Amount, Player), home(Home).
acts(Home, remove_counters(Giver, Kind), Amount) :- task(shift(Home, Giver, Kind, _, Amount, _)).
acts(Home, put_counters(Taker, Kind, Player), Amount) :-
    task(shift(Home, _, Kind, Taker, Amount, Player)), Taker != none.
