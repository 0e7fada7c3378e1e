% Controlling another player (723). A player's var(next_controller) becomes their var(controller) for one turn.
% Reads: the instruction control_player, new_turn/1, chosen/3. Derives: the changes, and stands_in/2.

% (Controller, Player): the first makes the choices that the rules give to the second (723.5).
#show stands_in/2.

% 723.1a
wants(Context, (Players; you)) :- instruction(Context, control_player(Players)).
taken_over(Player, Controller) :-
    instruction(Context, control_player(Players)), meets(Context, Players, Player), in_game(Player),
    you(Context, Controller).
remove(bound(Player, var(next_controller), Old)) :- taken_over(Player, _), bound(Player, var(next_controller), Old).
add(bound(Player, var(next_controller), Controller)) :- taken_over(Player, Controller).

% 723.1, 723.1b: it waits for a turn that the player does take.
remove(bound(Player, var(controller), Controller)) :- new_turn(_), bound(Player, var(controller), Controller).
remove(bound(Player, var(next_controller), Controller)) :-
    new_turn(Player), bound(Player, var(next_controller), Controller).
add(bound(Player, var(controller), Controller)) :-
    new_turn(Player), bound(Player, var(next_controller), Controller), in_game(Controller).

% 800.4a
remove(bound(Player, var(controller), Controller)) :- departing(Controller), bound(Player, var(controller), Controller).

stands_in(Controller, Player) :- chosen(Player, _, _), bound(Player, var(controller), Controller).
