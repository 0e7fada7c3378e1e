% Putting triggered abilities on the stack (603.3).
% Reads: settled/0, waiting/1, task announce. Derives: their places, modes and targets.

% 603.3b: one player's triggers share a rank. Which is on top is chosen only when something needs to know.
add(rank(Trigger, stack, Top + 1 + Place)) :-
    settled, waiting(Trigger), controlled(Trigger, Player), turn_order(Player, Place), top_rank(Top).
remove(waiting(Trigger)) :- settled, waiting(Trigger).
ceases(Trigger) :- task(settle), game_over, waiting(Trigger).
has_choices(Ability) :- target(Ability, _, _, _, _).
has_choices(Ability) :- modes(Ability, _, _).
has_choices(Ability) :- may_trigger(Ability).
needs_announcing(Trigger) :- settled, waiting(Trigger), stack_ability(Trigger, Ability), has_choices(Ability).
add(unannounced(Trigger)) :- needs_announcing(Trigger).
then(1, announce; 99, settle) :- needs_announcing(_).

in_line(Trigger, at(Rank, Ability, Trigger)) :-
    task(announce), unannounced(Trigger), rank(Trigger, stack, Rank), stack_ability(Trigger, Ability).
announcing(Trigger, Ability) :-
    in_line(Trigger, Place), stack_ability(Trigger, Ability), Other >= Place : in_line(_, Other).
remove(unannounced(Trigger)) :- announcing(Trigger, _).
then(1000, announce) :- in_line(Trigger, _), not announcing(Trigger, _).

% 603.3c-d: it is removed only if no legal choice exists.
aims(Trigger, Ability) :- announcing(Trigger, Ability).
context(Trigger) :- announcing(Trigger, Ability), fresh_modes(Ability, _).
{ announces(Trigger, Ability) } :- announcing(Trigger, Ability).
prefer(1) :- task(announce), announces(_, Ability), not may_trigger(Ability).
ceases(Trigger) :- announcing(Trigger, _), not announces(Trigger, _).

announced_as(Trigger) :- announcing(Trigger, _).
announcer(Player) :- announcing(Trigger, _), controlled(Trigger, Player).
announced_x(X) :- announcing(Trigger, _), number(Trigger, x, X).
announced_x(0) :- announcing(Trigger, _), not number(Trigger, x, _).
chosen(Player, target_for(Trigger, Slot), Target) :- announcing(Trigger, _), announcer(Player), aim(Slot, Target).

% 702.94a: it triggers only if its controller reveals the card.
chosen(Player, reveal, yes) :- announcer(Player), announces(_, Ability), may_trigger(Ability).
chosen(Player, reveal, no) :- announcer(Player), announcing(_, Ability), may_trigger(Ability), not announces(_, _).
