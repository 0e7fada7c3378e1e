% The size of a hand, as a number that properties can be compared with.
% Reads: measured(hand_size). Derives: measure/3.

measure(Player, hand_size, Size) :-
    measured(hand_size), seat(Player, _), Size = #count { Card : object(Card, _, hand, Player) }.
focus(Card) :- narrow, measured(hand_size), object(Card, _, hand, _).
