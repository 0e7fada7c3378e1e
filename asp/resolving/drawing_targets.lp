% "Change a target of that spell or ability to this creature" (115.7a-b).
% Reads: task copy(Context, Spell, redirect(to_self)), retargets/4. Derives: the constraints on the new targets.

magnet(Object) :- task(copy(Context, _, redirect(to_self))), this(Context, Object).
:- task(copy(_, _, redirect(to_self))), redirected(_, _, _, New), not magnet(New).
:- magnet(_), #count { Slot, Old : redirected(_, Slot, Old, _) } > 1.

% One changes if it can: not where it is a target already, nor where it must differ from a slot that has it.
attracts(Slot) :- magnet(Object), fair_target(Slot, Object), old_target(Slot, _), not repelled(Slot).
repelled(Slot) :- magnet(Object), old_target(Slot, Object).
repelled(Slot) :-
    magnet(Object), old_target(Other, Object), aims(copy_of(_), Ability), distinct(Ability, Slot, Other).
repelled(Slot) :-
    magnet(Object), old_target(Other, Object), aims(copy_of(_), Ability), distinct(Ability, Other, Slot).
:- attracts(_), not redirected(_, _, _, _).
