% Players, their order and their life (102, 119).
% Derives: in_game/1, turn_order/2, next_player/2, life_total/2.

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

% 103.4, 903.7. A position may give its own.
focus(Object) :- narrow, wants(_, starting_life), commander(Object).
usual_life(40) :- wants(_, starting_life), commander(_).
usual_life(20) :- wants(_, starting_life), not commander(_).
wants(Context, you) :- wants(Context, starting_life).
value(Context, starting_life, Life) :-
    wants(Context, starting_life), you(Context, Player), number(Player, starting_life, Life).
value(Context, starting_life, Life) :-
    wants(Context, starting_life), you(Context, Player), usual_life(Life), not number(Player, starting_life, _).
