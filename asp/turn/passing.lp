% Everyone passes until the script's goal is reached (117.4, 500.2).
% Reads: task proceed(Goal): pass(Player), top, empty, until(Turn, Step), declare(Step) or reach(Turn, Place, Kind).
% Derives: the next thing that happens, and the task again.

goal(Goal) :- task(proceed(Goal)), not game_over.
stacked :- rank(_, stack, _).

step_place(untap, 0; upkeep, 1; draw, 2; main1, 3; begin_combat, 4; attackers, 5; blockers, 6; first_strike_damage, 7;
           damage, 8; end_combat, 9; main2, 10; end, 11; cleanup, 12).
now(Turn, Place) :- turn_number(Turn), step(Step), step_place(Step, Place).

illegal("117.3d", no_priority) :- task(proceed(pass(Player))), not can_get_priority(Player).
passes_after(Player, Count + Needed + 1) :- goal(pass(Player)), passed(Count), passes_needed(Player, Needed).
all_pass :- passes_after(_, Count), #count { Player : in_game(Player) } <= Count.
passes_made(Count) :- passes_after(_, Count), not all_pass.
gets_priority(Next) :- passes_after(Player, _), not all_pass, next_player(Player, Next).

all_pass :- goal((top; empty)), stacked.
then(3000, proceed(empty)) :- goal(empty), stacked.

then(1, proceed(reach(Turn, Place, priority))) :- goal(until(Turn, Step)), Turn != next, step_place(Step, Place).
then(1, proceed(reach(Turn, Place, priority))) :-
    goal(until(next, Step)), step_place(Step, Place), now(Turn, Now), Now <= Place.
then(1, proceed(reach(Turn + 1, Place, soonest))) :-
    goal(until(next, Step)), step_place(Step, Place), now(Turn, Now), Now > Place.
illegal("500.1", already_past) :-
    goal(until(Turn, Step)), Turn != next, step_place(Step, Place), now(Current, Now), (Current, Now) > (Turn, Place),
    not may_recur(Turn, Place).
% A phase may yet be added by what is on the stack, or by what triggers in this combat.
may_recur(Turn, Place) :- turn_number(Turn), comes_again(Place).
may_recur(Turn, Place) :- mentions(add_phases), turn_number(Turn), stacked, step_place(_, Place).
may_recur(Turn, Place) :- mentions(add_phases), turn_number(Turn), attack_made, step_place(_, Place).

illegal("506.1", already_past) :- task(proceed(declare(_))), game_over.
then(1, proceed(reach(Turn, Place, declaration))) :- goal(declare(Step)), step_place(Step, Place), turn_number(Turn).

there :-
    goal(reach(Turn, Place, (priority; soonest))), now(Current, Now), (Current, Now) > (Turn, Place), priority(_),
    not awaited(Turn, Place).
awaited(Turn, Place) :- turn_number(Turn), comes_again(Place).
there :- goal(reach(Turn, Place, priority)), now(Turn, Place), priority(_).
there :- goal(reach(_, Place, soonest)), now(_, Place), priority(_).
there :- goal(reach(Turn, Place, declaration)), now(Turn, Place), undeclared, not stacked.
illegal("506.1", already_past) :-
    goal(reach(Turn, Place, declaration)), now(Current, Now), (Current, Now) >= (Turn, Place), not undeclared,
    not may_recur(Turn, Place).
all_pass :- goal(reach(_, _, _)), not there.
then(3000, proceed(reach(Turn, Place, Kind))) :- goal(reach(Turn, Place, Kind)), not there.

% 405.5. Of a group that went on the stack together, the top one is chosen now.
on_top_of_stack(Entity) :- all_pass, top_rank(Top), rank(Entity, stack, Top).
on_top_of_stack(Entity) :- task(order_stack), tied(Rank), rank(Entity, stack, Rank).
{ uppermost(Entity) : on_top_of_stack(Entity) } = 1 :- on_top_of_stack(_).
role(Entity, uppermost) :- uppermost(Entity).
stacker(Entity, Player) :- rank(Entity, stack, _), controlled(Entity, Player).
stacker(Spell, Player) :- object(Spell, _, stack, Player), not controlled(Spell, _).
chosen(Player, resolve_next, Entity) :- all_pass, uppermost(Entity), stacker(Entity, Player).
chosen(Player, stack_order, Entity) :- task(order_stack), uppermost(Entity), stacker(Entity, Player).
then(1, resolve(Entity); 2, settle) :- all_pass, uppermost(Entity).
active_gets_priority :- all_pass, stacked.

% For printing or counting, every such order is spelt out.
shared_rank(Rank) :- task(order_stack), rank(One, stack, Rank), rank(Other, stack, Rank), One < Other.
tied(Rank) :- shared_rank(Rank), Other >= Rank : shared_rank(Other).
raised(Entity, Rank) :- tied(Rank), uppermost(Entity).
raised(Entity, Rank) :- tied(Below), rank(Entity, stack, Rank), Rank > Below.
remove(rank(Entity, stack, Rank)) :- raised(Entity, Rank).
add(rank(Entity, stack, Rank + 1)) :- raised(Entity, Rank).
then(1, order_stack) :- tied(_).

step_ends :- all_pass, not stacked.
stops_for(Step) :- goal(reach(Turn, Place, declaration)), turn_number(Turn), step_place(Step, Place).
