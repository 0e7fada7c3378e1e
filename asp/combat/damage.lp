% Assigning combat damage (510).
% Reads: task combat_damage. Derives: strikes_first/1, and the damage, to be dealt all at once.

in_combat(Creature) :- attacking(Creature, _, _), permanent(Creature).
in_combat(Creature) :- blocking(Creature, _), permanent(Creature).
strikes_first(Creature) :- in_combat(Creature), has_keyword(Creature, (first_strike; double_strike)).

% 510.4
strikes(Creature) :- task(combat_damage), step(first_strike_damage), strikes_first(Creature).
strikes(Creature) :- task(combat_damage), step(damage), in_combat(Creature), not struck_first(Creature).
strikes(Creature) :- task(combat_damage), step(damage), in_combat(Creature), has_keyword(Creature, double_strike).
add(struck_first(Creature)) :- strikes(Creature), step(first_strike_damage).

% 510.1a-d, 702.19b-d
heeds(Context, Key, Ability) :-
    task(combat_damage), present(Context, Key, Ability),
    rule(Ability, _, (strikes_with_toughness; assigns_none; may_bypass_blockers)).
force(Creature, Power) :- strikes(Creature), power(Creature, Power), not under(Creature, strikes_with_toughness, _).
force(Creature, Size) :- strikes(Creature), toughness(Creature, Size), under(Creature, strikes_with_toughness, _).
strength(Creature, Power) :- force(Creature, Power), Power > 0, not under(Creature, assigns_none, _).
in_the_way(Attacker, Blocker) :- blocking(Blocker, Attacker), permanent(Blocker), attacking(Attacker, _, _).
gets_through(Attacker) :- strength(Attacker, _), not blocked(Attacker).
gets_through(Attacker) :- strength(Attacker, _), has_keyword(Attacker, trample).
gets_through(Attacker) :- strength(Attacker, _), under(Attacker, may_bypass_blockers, _).
within_reach(Attacker, Blocker) :- strength(Attacker, _), in_the_way(Attacker, Blocker).
within_reach(Attacker, Defender) :- gets_through(Attacker), attacking(Attacker, Defender, _), can_be_damaged(Defender).
within_reach(Blocker, Attacker) :- strength(Blocker, _), in_the_way(Attacker, Blocker), permanent(Attacker).

divides_damage(Creature) :- within_reach(Creature, One), within_reach(Creature, Other), One < Other.
assigns(Creature, Recipient, Power) :-
    within_reach(Creature, Recipient), strength(Creature, Power), not divides_damage(Creature).
{ assigns(Creature, Recipient, 1..Power) } 1 :-
    within_reach(Creature, Recipient), strength(Creature, Power), divides_damage(Creature).
:- divides_damage(Creature), strength(Creature, Power),
   #sum { Amount, Recipient : assigns(Creature, Recipient, Amount) } != Power.

% 702.19b, 702.2c: damage from all the attackers counts towards lethal.
given_lethal(Blocker) :-
    in_the_way(Attacker, Blocker), assigns(Attacker, Blocker, _), has_keyword(Attacker, deathtouch).
given_lethal(Blocker) :-
    in_the_way(Attacker, Blocker), has_keyword(Attacker, trample), toughness(Blocker, Toughness),
    #sum { Amount, Each : assigns(Each, Blocker, Amount); Marked, before : damage(Blocker, Marked) } >= Toughness.
bypasses(Attacker) :-
    under(Attacker, may_bypass_blockers, _), attacking(Attacker, Defender, _), strength(Attacker, Power),
    assigns(Attacker, Defender, Power).
overruns(Attacker, Blocker) :-
    attacking(Attacker, Defender, _), assigns(Attacker, Defender, _), in_the_way(Attacker, Blocker),
    not bypasses(Attacker).
:- overruns(_, Blocker), not given_lethal(Blocker).
:- overruns(Attacker, _), not has_keyword(Attacker, trample).
refuse("assigning damage as though unblocked, with no blocker left") :-
    under(Attacker, may_bypass_blockers, _), strength(Attacker, _), blocked(Attacker), not in_the_way(Attacker, _),
    not has_keyword(Attacker, trample).

role(Recipient, assigned(Amount)) :-
    divides_damage(Creature), assigns(Creature, Recipient, Amount), blocking(Recipient, _).
chosen(Player, assign(Creature), share(Amount, Recipient)) :-
    divides_damage(Creature), assigns(Creature, Recipient, Amount), controller(Creature, Player),
    not assigner(Creature, _).
chosen(Player, assign(Creature), share(Amount, Recipient)) :-
    assigns(Creature, Recipient, Amount), assigner(Creature, Player).

% 510.2
defers(game, damage(Creature, Recipient, combat_damage), Amount) :- assigns(Creature, Recipient, Amount).
