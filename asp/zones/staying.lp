% A card from a library that couldn't enter (303.4g, 614.17d) is still among the cards that were looked at.
% Reads: turned_away/2. Derives: held_back/1, and its way back if no instruction takes it elsewhere.

add(designated(Card, stayed)) :- turned_away(_, Card), zone(Card, library).
focus(Card) :- narrow, designated(Card, stayed).
held_back(Card) :- designated(Card, stayed), zone(Card, library).

going_back :- held_back(_), task(settle).
going_back :- held_back(_), instruction(_, shuffle(_)).
then(0, do(game, move(and(lifted, designated(stayed)), top, none))) :- going_back.
then(1, do(Context, shuffle(Players))) :- held_back(_), instruction(Context, shuffle(Players)).

refuse("the top of a library, while a card from it that couldn't enter has yet to go back") :-
    held_back(Card), owner(Card, Player), takes_top(Player).
