% What can't be done for several things at once is done for each in turn (608.2f).
% Reads: the instruction one_by_one. Derives: the tasks.

% Players and what they control go in turn order. Within one player's, the controller of the spell or ability chooses.
wants(Context, you) :- instruction(Context, one_by_one(_, _, _)).
awaiting(Thing) :- instruction(_, one_by_one(_, Set, _)), home(Home), bound(Home, var(Set), Thing).
place_in_line(Player, Place) :- awaiting(Player), turn_order(Player, Place).
place_in_line(Object, Place) :- awaiting(Object), controller(Object, Player), turn_order(Player, Place).
{ next_up(Thing) : place_in_line(Thing, Place) } = 1 :-
    place_in_line(_, Place), Other >= Place : place_in_line(_, Other).
chosen(Player, choose, Thing) :- next_up(Thing), instruction(Context, one_by_one(_, _, _)), you(Context, Player).
role(Thing, next) :- next_up(Thing).

% Each has a frame for its own variables.
remove(bound(Home, var(Set), Thing)) :- next_up(Thing), instruction(_, one_by_one(_, Set, _)), home(Home).
add(acting_for(new(frame), with(Context, Variable, Thing))) :-
    next_up(Thing), instruction(Context, one_by_one(Variable, _, _)).
then(1, do(new(frame), Body); 2, do(Context, one_by_one(Variable, Set, Body))) :-
    next_up(_), instruction(Context, one_by_one(Variable, Set, Body)).
