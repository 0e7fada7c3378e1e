% Replacing a loss by moving a permanent that is being moved at that moment anyway.
% Reads: applies/4. Derives: instructs_first/0.

% 400.6: where the replacement and another event would each move a permanent, its controller picks which does.
two_ways_out(Player) :-
    applies(Event, from(Source, _, Ability), instead(_), _), event(Event, _, lose_game(_), _), says(Ability, move(self)),
    event(_, _, move(Source, _, _), _), controller(Source, Player).
{ instructs_first } :- two_ways_out(_).
chosen(Player, may, yes) :- two_ways_out(Player), instructs_first.
chosen(Player, may, no) :- two_ways_out(Player), not instructs_first.
