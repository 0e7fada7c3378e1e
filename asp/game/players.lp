% Players, their order, and winning and losing (102, 104, 800.4).
% Reads: loses/1, wins/1. Derives: in_game/1, turn_order/2, next_player/2, life_total/2.

in_game(Player) :- seat(Player, _), not lost(Player).
seats(Count) :- seat(_, Count - 1), not seat(_, Count).

% 101.4: the active player first, then the others in turn order.
seats_after(From, Player, (Seat - Start + Count) \ Count) :- seat(From, Start), seat(Player, Seat), seats(Count).
turn_order(Player, Place) :- active_player(Active), seats_after(Active, Player, Place).

next_player(From, Player) :-
    seats_after(From, Player, Place), Place > 0, in_game(Player),
    Other >= Place : seats_after(From, Rival, Other), Other > 0, in_game(Rival).

life_total(Player, Life) :- life(Player, Life).
life_total(Player, 0) :- seat(Player, _), not life(Player, _).

% 104.2b, 104.3h: where everyone is an opponent, one player's win is the others' loss.
loses(Player) :- wins(Winner), in_game(Player), Player != Winner.
add(lost(Player)) :- loses(Player).

% 104.2a, 104.4a: the last player left wins; with none left it is a draw.
survives(Player) :- loses(_), in_game(Player), not loses(Player).
game_ends :- loses(_), #count { Player : survives(Player) } < 2.
add(game_over) :- game_ends.
add(won(Player)) :- game_ends, survives(Player).
then(20, depart(Player)) :- loses(Player), not game_ends.

% 104.4b: the driver has seen this state before, with no choice since.
add(game_over) :- task(endless).
