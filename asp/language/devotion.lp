% Effects that raise devotion. They are read before most layers apply, so only printed ones count (700.5a).
% Reads: wants/2. Derives: added_devotion/3.

#defined more_devotion/2.

added_devotion(Player, More, Object) :-
    wants(_, devotion(_)), permanent(Object), card(Object, Card), printed_ability(Card, _, Ability),
    more_devotion(Ability, More), controller(Object, Player).
