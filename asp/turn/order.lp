% Whose turn is next: extra turns (500.7) and skipped ones (614.10).
% Reads: turn_over/0; the instructions extra_turn and skip. Derives: new_turn/1, and the changes.
% extra_turn(Rank, Player): the highest is next. resumes_after(Player) had the last turn that wasn't an extra one.

wants(Context, Players) :- instruction(Context, (extra_turn(Players); skip(Players, _))).
granted_turn(Player, Place) :-
    instruction(Context, extra_turn(Players)), meets(Context, Players, Player), in_game(Player),
    turn_order(Player, Place).
add(extra_turn(Waiting + Earlier + 1, Player)) :-
    granted_turn(Player, Place), Waiting = #count { Rank : extra_turn(Rank, _) },
    Earlier = #count { Other : granted_turn(_, Other), Other < Place }.
adjust(number(Player, skips(What)), 1, 0) :-
    instruction(Context, skip(Players, What)), meets(Context, Players, Player), in_game(Player).

turn_over :- task(next_turn).
last_regular(Player) :- turn_over, resumes_after(Player).
last_regular(Player) :- turn_over, active_player(Player), not resumes_after(_).
due_extra(Rank, Player) :- turn_over, extra_turn(Rank, Player), not extra_turn(Rank + 1, _).
due_regular(Player) :- last_regular(Last), next_player(Last, Player), not extra_turn(_, _).
up_next(Player) :- due_extra(_, Player).
up_next(Player) :- due_regular(Player).
remove(extra_turn(Rank, Player)) :- due_extra(Rank, Player).
remove(resumes_after(Player)) :- turn_over, resumes_after(Player).
add(resumes_after(Player)) :- due_extra(_, _), last_regular(Player).

% 614.10a, 800.4k
passed_over(Player) :- up_next(Player), number(Player, skips(turn), _).
passed_over(Player) :- due_extra(_, Player), lost(Player).
adjust(number(Player, skips(turn)), -1, 0) :- up_next(Player), number(Player, skips(turn), _).
add(resumes_after(Player)) :- due_regular(Player), passed_over(Player).
then(3, next_turn) :- passed_over(_).

% 800.4m
add(designated(Player, turn_missed)) :-
    due_regular(Next), lost(Player), last_regular(Last), seats_after(Last, Player, Place), Place > 0,
    seats_after(Last, Next, Further), Place < Further.
add(designated(Player, turn_missed)) :- due_extra(_, Player), lost(Player).

new_turn(Player) :- up_next(Player), not passed_over(Player).
next_step(untap) :- new_turn(_).
adjust(turn_number, 1, 0) :- new_turn(_).
remove(active_player(Player)) :- new_turn(_), active_player(Player).
add(active_player(Player)) :- new_turn(Player).
then(1, wipe(happened); 1, wipe(used); 1, wipe(lands_played)) :- new_turn(_).
