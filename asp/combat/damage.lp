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
strength(Creature, Power) :- strikes(Creature), power(Creature, Power), Power > 0.
in_the_way(Attacker, Blocker) :- blocking(Blocker, Attacker), permanent(Blocker), attacking(Attacker, _, _).
gets_through(Attacker) :- strength(Attacker, _), not blocked(Attacker).
gets_through(Attacker) :- strength(Attacker, _), has_keyword(Attacker, trample).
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

% 702.19b, 702.2c
given_lethal(Attacker, Blocker) :-
    in_the_way(Attacker, Blocker), assigns(Attacker, Blocker, _), has_keyword(Attacker, deathtouch).
given_lethal(Attacker, Blocker) :-
    in_the_way(Attacker, Blocker), has_keyword(Attacker, trample), toughness(Blocker, Toughness),
    #sum { Amount, now : assigns(Attacker, Blocker, Amount); Marked, before : damage(Blocker, Marked) } >= Toughness.
:- attacking(Attacker, Defender, _), assigns(Attacker, Defender, _), in_the_way(Attacker, Blocker),
   not given_lethal(Attacker, Blocker).

role(Recipient, assigned(Amount)) :-
    divides_damage(Creature), assigns(Creature, Recipient, Amount), blocking(Recipient, _).
chosen(Player, assign(Creature), share(Amount, Recipient)) :-
    divides_damage(Creature), assigns(Creature, Recipient, Amount), controller(Creature, Player).

% 510.2
defers(game, damage(Creature, Recipient, combat_damage), Amount) :- assigns(Creature, Recipient, Amount).
