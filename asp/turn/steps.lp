% The steps of a turn, and what happens in each before anyone has priority (500-514).
% Reads: step_ends/0, stops_for/1, tasks begin(Step), untap_all and clean_up. Derives: the changes.

% A position in the untap step has not begun its turn. One that waits on a declaration makes the least legal one.
next_step(untap) :- step_ends, step(untap), not priority(_).
overdue :- step_ends, undeclared.
then(1, attack(measure); 2, attack(least); 3, wipe(request)) :- overdue, step(attackers).
then(1, block(measure); 2, block(least); 3, wipe(request)) :- overdue, step(blockers).
leaving(Step) :- step_ends, step(Step), Step != untap, not undeclared.

% 103.8a, 508.8
detour(main1) :- leaving(upkeep), turn_number(1), seats(2).
detour(end_combat) :- leaving(attackers), not attack_made, not stops_for(blockers).
detour(end_combat) :- leaving(blockers), not attack_made.
usual_step(Next) :- detour(Next).
usual_step(Next) :- leaving(Step), step_place(Step, Place), step_place(Next, Place + 1), not detour(_).

% 514.3a
usual_step(cleanup) :- leaving(cleanup), priority(_).
turn_over :- leaving(cleanup), not priority(_).

% 500.5: mana pools empty.
then(1, wipe(pool)) :- next_step(_).
then(3, begin(Step)) :- next_step(Step).

% 510.4: there is a first-strike step only if someone has first or double strike.
skipped(first_strike_damage) :- task(begin(first_strike_damage)), not strikes_first(_).
then(1, begin(damage)) :- skipped(first_strike_damage).
beginning(Step) :- task(begin(Step)), not skipped(Step).
untap_step :- beginning(untap), not bypassed(untap).
remove(step(Old)) :- beginning(_), step(Old).
add(step(Step)) :- beginning(Step).
occurs(begins(Step), Player, none, 1) :- beginning(Step), active_player(Player), in_game(Player).
board_changes :- beginning(_).

silent(untap; attackers; blockers; cleanup).
priority_withheld :- beginning(Step), silent(Step).
active_gets_priority :- beginning(Step), not silent(Step).
then(2000, settle) :- beginning(Step), not silent(Step).

% 502.3, 302.6. Nothing can respond, so the upkeep follows at once.
ends(Effect) :-
    beginning(untap), lasting(Effect, _, your_next_turn), controlled(Effect, Player), turn_reached(Player).
last_turn_of(Effect, Ability, Player) :-
    beginning(untap), lasting(Effect, Ability, end_of_your_next_turn), controlled(Effect, Player), turn_reached(Player).
remove(lasting(Effect, Ability, end_of_your_next_turn)) :- last_turn_of(Effect, Ability, _).
add(lasting(Effect, Ability, end_of_turn)) :- last_turn_of(Effect, Ability, Player), in_game(Player).
ends(Effect) :- last_turn_of(Effect, _, Player), not in_game(Player).
turn_reached(Player) :- active_player(Player).
% 800.4m: for a player who has left, when that turn would have begun.
turn_reached(Player) :- designated(Player, turn_missed).
remove(designated(Player, turn_missed)) :- task(untap_all), designated(Player, turn_missed).
then(100, untap_all; 101, begin(upkeep)) :- beginning(untap).
heeds(Context, Key, Ability) :-
    task(untap_all), present(Context, Key, Ability), rule(Ability, _, (doesnt_untap; may_stay_tapped)).
held_all_turn(Object) :- task(untap_all), permanent(Object), controller(Object, Player), active_player(Player).
remove(sick(Object)) :- held_all_turn(Object), sick(Object).
untapping :- task(untap_all), not bypassed(untap).
refreshed(Object) :- untapping, held_all_turn(Object).
due_to_untap(Object) :- refreshed(Object), tapped(Object), not under(Object, doesnt_untap, _).
{ stays_tapped(Object) } :- due_to_untap(Object), under(Object, may_stay_tapped, _).
chosen(Player, keep_tapped, Object) :- stays_tapped(Object), active_player(Player).
role(Object, kept_tapped) :- stays_tapped(Object).

% 502.3: of those that a limit covers, as many untap as it allows.
heeds(Context, Key, Ability) :- task(untap_all), present(Context, Key, Ability), rule(Ability, _, untap_limit(_, _)).
wants(Context, Selector) :- heeds(Context, _, Ability), rule(Ability, _, untap_limit(_, Selector)).
rationed(Object, from(Context, Key, Ability), Most) :-
    due_to_untap(Object), active_player(Player),
    under(Player, untap_limit(Most, Selector), from(Context, Key, Ability)),
    meets(Context, Selector, Object).
{ stays_tapped(Object) } :- rationed(Object, _, _).
:- rationed(_, Effect, Most), #count { Object : rationed(Object, Effect, _), not stays_tapped(Object) } > Most.
crowded_out(Object) :-
    rationed(Object, Effect, Most), #count { Other : rationed(Other, Effect, _), not stays_tapped(Other) } >= Most.
:- rationed(Object, _, _), stays_tapped(Object), not crowded_out(Object), not under(Object, may_stay_tapped, _).

untaps(Object) :- due_to_untap(Object), not stays_tapped(Object).
board_changes :- task(untap_all).

% An effect on the next untap step is spent by that step, whether or not it kept anything tapped.
wants(Effect, Player) :- task(untap_all), lasting(Effect, _, untap_of(Player)).
ends(Effect) :-
    untapping, lasting(Effect, _, untap_of(Whose)), meets(Effect, Whose, Player), active_player(Player).
awaits_untap(Effect, Reference, Object) :-
    task(untap_all), lasting(Effect, _, next_untap), bound(Effect, Reference, Object).
remove(bound(Effect, Reference, Object)) :- awaits_untap(Effect, Reference, Object), refreshed(Object).
ends(Effect) :-
    task(untap_all), lasting(Effect, _, next_untap),
    refreshed(Object) : awaits_untap(Effect, _, Object), permanent(Object).

% 504.1
then(100, draws(game, Player, 1)) :- beginning(draw), active_player(Player), in_game(Player).

add(undeclared) :- beginning((attackers; blockers)).
then(100, combat_damage) :- beginning((first_strike_damage; damage)).

% 511.3
combat_over :- beginning(_), step(end_combat).
combat_over :- beginning(cleanup), attack_made.
then(1, wipe(attacking); 1, wipe(blocking); 1, wipe(blocked); 1, wipe(struck_first); 1, wipe(attack_made)) :-
    combat_over.
focus(Effect) :- task(begin(_)), lasting(Effect, _, end_of_combat).
ends(Effect) :- combat_over, lasting(Effect, _, end_of_combat).

% 514.1, 402.2
sought(Ability) :- task(begin(cleanup)), rule(Ability, _, (hand_limit(_); hand_limit_change(_))).
heeds(Context, Key, Ability) :-
    task(begin(cleanup)), present(Context, Key, Ability),
    rule(Ability, _, (no_hand_limit; hand_limit(_); hand_limit_change(_))).
base_hand_limit(Player, Limit) :- beginning(cleanup), active_player(Player), under(Player, hand_limit(Limit), _).
base_hand_limit(Player, 7) :- beginning(cleanup), active_player(Player), not under(Player, hand_limit(_), _).
excess_cards(Player, Size - Limit - Change) :-
    base_hand_limit(Player, Limit), not under(Player, no_hand_limit, _),
    Change = #sum { More, Source : under(Player, hand_limit_change(More), Source) },
    Size = #count { Object : object(Object, _, hand, Player) }, Size > Limit + Change.
then(100, do(new(cleanup),
             then(choose(just(Player), excess, Count, Count, and(zone(hand), owned_by(just(Player)))),
                  discard(var(excess))))) :-
    excess_cards(Player, Count).
refuse("an effect that sets a maximum hand size, beside another that changes it (613.11)") :-
    beginning(cleanup), active_player(Player), under(Player, hand_limit(_), One),
    under(Player, (no_hand_limit; hand_limit(_); hand_limit_change(_)), Other), One != Other.

% 514.2
then(101, clean_up; 2000, settle) :- beginning(cleanup).
remove(damage(Object, Damage)) :- task(clean_up), damage(Object, Damage), object(Object, _, _, _).
ends(Effect) :- task(clean_up), lasting(Effect, _, (end_of_turn; end_of_combat)).
board_changes :- task(clean_up).
