% Power and toughness (208, 613.4).
% Reads: the changes of layer 7, and counters. Derives: power/2, toughness/2.

% 208.3: on the battlefield only creatures have them; elsewhere, any card that prints them.
sized(Object) :- type(Object, creature).
sized(Object) :- zone(Object, Zone), Zone != battlefield, card(Object, Card), printed_power(Card, _).

printed_size(Card, power, Size) :- printed_power(Card, Size).
printed_size(Card, toughness, Size) :- printed_toughness(Card, Size).
size_set(Object, power, Size, Rank) :- altered(Object, set_power(Size), Rank).
size_set(Object, toughness, Size, Rank) :- altered(Object, set_toughness(Size), Rank).

% 613.4a-b: the last effect that sets it.
base_size(Object, Stat, Size) :-
    sized(Object), known(Object, Card, _), printed_size(Card, Stat, Size), not size_set(Object, Stat, _, _),
    not number(Object, size, _).
% 111.3: an X/X token has the size that it was made with.
base_size(Object, Stat, Size) :-
    sized(Object), number(Object, size, Size), opposite(Stat, _), not size_set(Object, Stat, _, _).
base_size(Object, Stat, Size) :-
    sized(Object), size_set(Object, Stat, Size, Rank), Other <= Rank : size_set(Object, Stat, _, Other).
base_size(Object, Stat, 0) :-
    altered(Object, add_type(creature), _), sized(Object), card(Object, Card), opposite(Stat, _),
    not printed_size(Card, Stat, _), not size_set(Object, Stat, _, _).

% 613.4c
boost(Object, Power, Toughness, Source) :- change(Object, boost(Power, Toughness), _, Source).
boost(Object, Power, Toughness, Source) :- last_change(Object, boost(Power, Toughness), _, Source).
boost(Object, Power * Count, Toughness * Count, pt(Power, Toughness)) :- counters(Object, pt(Power, Toughness), Count).
bonus(Object, power, Power, by(Source, Toughness)) :- boost(Object, Power, Toughness, Source).
bonus(Object, toughness, Toughness, by(Source, Power)) :- boost(Object, Power, Toughness, Source).

boosted(Object) :- boost(Object, _, _, _).
size(Object, Stat, Size) :- base_size(Object, Stat, Size), not boosted(Object).
size(Object, Stat, Base + Total) :-
    base_size(Object, Stat, Base), boosted(Object), Total = #sum { Bonus, Tag : bonus(Object, Stat, Bonus, Tag) }.

% 613.4d
switched(Object) :-
    altered(Object, switch, _), Count \ 2 = 1,
    Count = #count { Source : change(Object, switch, _, Source); Source : last_change(Object, switch, _, Source) }.
opposite(power, toughness; toughness, power).

power(Object, Size) :- size(Object, power, Size), not switched(Object).
power(Object, Size) :- size(Object, toughness, Size), switched(Object).
toughness(Object, Size) :- size(Object, toughness, Size), not switched(Object).
toughness(Object, Size) :- size(Object, power, Size), switched(Object).
