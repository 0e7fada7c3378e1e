% A target for each player or opponent, all in one slot (601.2c).
% Reads: related/2, aim/2. Derives: illegal/2, out_of_reach/2.

by_player(Slot) :- related(Slot, (each_controller; every_controller)).
related(Slot, different_controllers) :- by_player(Slot).
illegal("601.2c", too_few_targets) :-
    related(Slot, every_controller), slot(Context, Ability, Slot), can_target(Context, Ability, Slot, Target),
    controller(Target, Player), not controller(Aimed, Player) : aim(Slot, Aimed).

% 608.2b: each must still be controlled by the player for whom it was chosen.
add(bound(Entity, var(for_seat(Seat)), Target)) :-
    announced_as(Entity), by_player(Slot), aim(Slot, Target), controller(Target, Player), seat(Player, Seat).
out_of_reach(Entity, Target) :-
    resolving(Entity), aims(Entity, Ability), together_as(Ability, _, (each_controller; every_controller)),
    bound(Entity, var(for_seat(Seat)), Target), seat(Player, Seat), not controller(Target, Player).
