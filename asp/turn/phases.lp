% Added phases (500.8), skipped steps (500.11) and ending the turn or combat (724).
% Reads: leaving/1, usual_step/1; the instructions add_phases and end_turn. Derives: next_step/1, skipped/1.
% added_phase(Rank, Step): the highest is next. resumes_at(Step) is where the turn goes on after them.

phases_waiting(Count) :-
    instruction(_, (add_phases(_); add_upkeeps(_, _))), Count = #count { Rank : added_phase(Rank, _) }.
add(added_phase(Count + 1, begin_combat)) :- instruction(_, add_phases(combat)), phases_waiting(Count).
add(added_phase(Count + 1, main2); added_phase(Count + 2, begin_combat)) :-
    instruction(_, add_phases(combat_and_main)), phases_waiting(Count).
refuse("a phase added after the beginning or ending phase") :-
    instruction(_, add_phases(_)), step((upkeep; draw; end; cleanup)).

% 500.9-10: an added upkeep is a beginning phase with no other step, or follows the upkeep that added it.
wants(Context, (Players; Amount)) :- instruction(Context, add_upkeeps(Players, Amount)).
most_added_steps(100).
upkeeps_added(More) :-
    instruction(Context, add_upkeeps(Players, Amount)), meets(Context, Players, Player), active_player(Player),
    quantity(Context, Amount, More).
too_large :- upkeeps_added(More), most_added_steps(Most), More > Most.
add(added_phase(Count + 1..Count + More, upkeep)) :-
    upkeeps_added(More), most_added_steps(Most), More <= Most, phases_waiting(Count).
refuse("an upkeep added after the ending phase or the draw step") :- upkeeps_added(_), step((draw; end; cleanup)).

phase_ends :- leaving((upkeep; main1; end_combat; main2)).
due_phase(Rank, Step) :- phase_ends, added_phase(Rank, Step), not added_phase(Rank + 1, _).
remove(added_phase(Rank, Step)) :- due_phase(Rank, Step).
add(resumes_at(Step)) :- due_phase(_, _), usual_step(Step), not resumes_at(_).
resuming(Step) :- phase_ends, resumes_at(Step), not added_phase(_, _).
remove(resumes_at(Step)) :- resuming(Step).

rerouted(Step) :- due_phase(_, Step).
rerouted(Step) :- resuming(Step).
next_step(Step) :- rerouted(Step).
next_step(Step) :- usual_step(Step), not rerouted(_).

% The places in this turn that the game will still come to, although it may be past them.
comes_again(Place) :-
    added_phase(_, begin_combat), step_place(begin_combat, First), step_place(end_combat, Last), Place = First..Last.
comes_again(Place) :- added_phase(_, Step), step_place(Step, Place).
comes_again(Place) :- resumes_at(Step), step_place(Step, First), step_place(_, Place), Place >= First.

% A position in a second main phase has had its combat.
add(used(Player, combat)) :-
    step_ends, leaving((end_combat; main2)), mentions(first_combat), active_player(Player).
asked(Context, first_combat) :- wants(Context, first_combat).
so(Context, first_combat) :- wants(Context, first_combat), active_player(Player), not used(Player, combat).

% 505.1b
add(used(Player, main2)) :- leaving(main2), mentions(second_main), active_player(Player).
asked(Context, second_main) :- wants(Context, second_main).
so(Context, second_main) :- wants(Context, second_main), active_player(Player), not used(Player, main2).

asked(Context, first_upkeep) :- wants(Context, first_upkeep).
so(Context, first_upkeep) :- wants(Context, first_upkeep), not resumes_at(_).

% 614.10
sought(Ability) :- task(begin(_)), rule(Ability, _, skips(_)).
heeds(Context, Key, Ability) :- due_step(Step), present(Context, Key, Ability), rule(Ability, _, skips(Step)).
due_step(Step) :- task(begin(Step)).
due_step(untap) :- task(untap_all).
always_skipped(Step) :- due_step(Step), active_player(Player), under(Player, skips(Step), _).
once_skipped(Step, Player) :- due_step(Step), active_player(Player), number(Player, skips(Step), _).
bypassed(Step) :- always_skipped(Step).
bypassed(Step) :- once_skipped(Step, _).
refuse("two effects that skip one step") :- always_skipped(Step), once_skipped(Step, _).

% The turn begins even if its untap step is skipped, so that is spent only once its actions are due.
skipped(Step) :- task(begin(Step)), bypassed(Step), Step != untap.
adjust(number(Player, skips(Step)), -1, 0) :- once_skipped(Step, Player), skipped(Step).
adjust(number(Player, skips(untap)), -1, 0) :- once_skipped(untap, Player), task(untap_all).
then(1, leave(Step)) :- skipped(Step), Step = (upkeep; draw).
then(1, leave(end_combat)) :- skipped(begin_combat).
leaving(Step) :- task(leave(Step)).

% 724.1. No player gets priority in a cleanup step in which nothing happens, so the game goes on.
then(1, do(game, move(zone(stack), exile, none)); 2, end_turn) :- instruction(_, end_turn).
ceases(Ability) :- task(end_turn), stack_ability(Ability, _).
then(1, wipe((added_phase; resumes_at; undeclared; pool)); 2, begin(cleanup)) :- task(end_turn).
then(3, proceed(reach(Turn, Place, priority))) :- task(end_turn), turn_number(Turn), step_place(cleanup, Place).

% 724.2: the end of combat step never begins, so nothing triggers on it.
then(1, do(game, move(zone(stack), exile, none)); 2, end_combat) :-
    instruction(_, end_combat_phase),
    step((begin_combat; attackers; blockers; first_strike_damage; damage; end_combat)).
ceases(Ability) :- task(end_combat), stack_ability(Ability, _).
remove(step(Step)) :- task(end_combat), step(Step).
add(step(end_combat)) :- task(end_combat).
add(used(Player, combat)) :- task(end_combat), mentions(first_combat), active_player(Player).
then(1, wipe(undeclared); 2, leave(end_combat)) :- task(end_combat).
