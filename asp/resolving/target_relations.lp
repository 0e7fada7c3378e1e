% What a text asks of its targets together, rather than of each (115.3, 601.2c).
% Reads: aim/2 as they are chosen, and bound/3 as they are checked again. Derives: illegal/2, out_of_reach/2.

related(Slot, Relation) :- announces(_, Ability), together_as(Ability, Slot, Relation).
illegal("601.2c", unrelated_targets) :- unrelated(Slot), related(Slot, _).
measured(Stat) :- aims(_, Ability), together_as(Ability, _, total_at_most(Stat, _)).

% The earlier slot has the player, or something of theirs. A card in a graveyard is its owner's (108.4a).
illegal("601.2c", unrelated_targets) :-
    related(Slot, held_by(Earlier)), aim(Slot, Target), controller(Target, Player), not aim(Earlier, Player),
    not aim(Earlier, Theirs) : controller(Theirs, Player).
out_of_reach(Entity, Target) :-
    resolving(Entity), aims(Entity, Ability), together_as(Ability, Slot, held_by(Earlier)),
    bound(Entity, target(Slot), Target), controller(Target, Player), not bound(Entity, target(Earlier), Player),
    not controller(Theirs, Player) : bound(Entity, target(Earlier), Theirs).

wants(Context, Amount) :- aims(Context, Ability), together_as(Ability, _, (at_most(Amount); compared(_, _, Amount))).
illegal("601.2c", unrelated_targets) :-
    announces(Context, Ability), together_as(Ability, Slot, at_most(Amount)), quantity(Context, Amount, Most),
    #count { Target : aim(Slot, Target) } > Most.
measured(Stat) :- aims(_, Ability), together_as(Ability, _, compared(Stat, _, _)).
out_of_reach(Context, Target) :-
    aims(Context, Ability), together_as(Ability, _, compared(Stat, Operator, Amount)), value(Context, Amount, Limit),
    measure(Target, Stat, Size), Sign = -1..1, Sign * |Size - Limit| = Size - Limit, |Sign| <= |Size - Limit|,
    not accepts(Operator, Sign).

% 608.2b: targets that no longer stand in their relation are all illegal.
member_of(Slot, Relation, Target) :-
    resolving(Entity), aims(Entity, Ability), together_as(Ability, Slot, Relation), bound(Entity, target(Slot), Target),
    exists(Target).
out_of_reach(Entity, Target) :- resolving(Entity), unrelated(Slot), bound(Entity, target(Slot), Target).
