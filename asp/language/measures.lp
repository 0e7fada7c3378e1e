% The numbers of objects and players, and the simple amounts that a property can compare them with.
% Reads: wants/2, measured/1. Derives: measure/3, simple_value/3.

measure(Object, power, Size) :- measured(power), power(Object, Size).
measure(Object, toughness, Size) :- measured(toughness), toughness(Object, Size).
measure(Object, total_size, Power + Toughness) :-
    measured(total_size), power(Object, Power), toughness(Object, Toughness).
measure(Object, base_power, Size) :- measured(base_power), base_size(Object, power, Size).
measure(Object, base_toughness, Size) :- measured(base_toughness), base_size(Object, toughness, Size).
measure(Object, mana_value, Value) :- measured(mana_value), mana_value(Object, Value).
measure(Object, card_value, Value) :- measured(card_value), own_card(Object, Card), printed_mana_value(Card, Value).
measure(Object, damage_taken, Damage) :- measured(damage_taken), damage(Object, Damage).
measure(Player, life, Life) :- measured(life), life_total(Player, Life).
measure(Player, library_size, Size) :- measured(library_size), library_count(Player, Size).
measure(Holder, counters(Kind), Count) :- measured(counters(Kind)), counters(Holder, Kind, Count).
measure(Holder, counters(Kind), 0) :- measured(counters(Kind)), thing(Holder), not counters(Holder, Kind, _).

% Numbers sort before every other term, so the bounds pick out the literal ones.
simple_value(Context, Number, Number) :- wants(Context, Number), largest_number(Largest), Number <= Largest.

% 107.2: a number that was never set is 0.
number_name(Context, x, x) :- wants(Context, x).
number_name(Context, number(Name), Name) :- wants(Context, number(Name)).
number_name(Context, so_far(Event), so_far(Event)) :- wants(Context, so_far(Event)).
simple_value(Context, Amount, Value) :- number_name(Context, Amount, Name), number_in(Context, Name, Value).
simple_value(Context, Amount, 0) :- number_name(Context, Amount, Name), not number_in(Context, Name, _).

wants(Context, Reference) :- wants(Context, stat(_, Reference)).
measured(Stat) :- wants(_, stat(Stat, _)).
simple_value(Context, stat(Stat, Reference), Total) :-
    wants(Context, stat(Stat, Reference)),
    Total = #sum { Size, Thing : refers(Context, Reference, Thing), measure(Thing, Stat, Size) }.
