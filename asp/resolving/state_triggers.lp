% Abilities that trigger when the game is in some state (603.8), and others that must notice it at once.
% Reads: task watch, which follows every change; task settle. Derives: watching/0, and the abilities that trigger.

% 702.131d: after the layers, and before other triggers are looked for.
then(83, watch) :- board_changes, mentions((state_trigger; keyword(ascend))).
watching :- task(watch).
watching :- checking.

watcher(Object, Key, Ability) :- watching, present(Object, Key, Ability), state_trigger(Ability, _).
wants(Object, Condition) :- watcher(Object, _, Ability), state_trigger(Ability, Condition).

% It doesn't trigger again until it has left the stack, which is sure only once it has finished resolving.
outstanding(Object, Key) :- watcher(Object, Key, _), task(watch), used(Object, state(Key)).
outstanding(Object, Key) :-
    watcher(Object, Key, Ability), checking, stack_ability(Entity, Ability), source(Entity, Object).
remove(used(Object, state(Key))) :- watcher(Object, Key, _), checking, not outstanding(Object, Key).

state_met(Object, Key, Ability) :-
    watcher(Object, Key, Ability), state_trigger(Ability, Condition), holds(Object, Condition),
    not outstanding(Object, Key).
triggered(from(Object, Key, Ability), about(Object, Object, none, 1)) :- state_met(Object, Key, Ability).
add(used(Object, state(Key))) :- state_met(Object, Key, _).
unsettled :- checking, state_met(_, _, _).
