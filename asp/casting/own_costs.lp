% A granted keyword whose cost is the card's own mana cost (702.1a).
% Reads: activates/2. Derives: play_cost/3.

at_own_cost(Play, Card) :-
    activates(Play, Ability), activated(Ability, Cost), cost(Cost, own_mana_cost), play_source(Play, Object),
    card(Object, Card).
play_cost(Play, own, Cost) :- at_own_cost(Play, Card), mana_cost(Card, Cost).

% 118.6, 107.3h
barred(Play, "118.6", forbidden) :- at_own_cost(Play, Card), not mana_cost(Card, _).
illegal("107.3h", forbidden) :- proposed(Play, X, _, _), at_own_cost(Play, _), X > 0.
