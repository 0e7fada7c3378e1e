% Declaring attackers (508).
% Reads: task attack(Purpose). Derives: attacks(Creature, Defender), illegal/2, and the changes.

declaring(Purpose) :- task(attack(Purpose)).
in_attack :- task(attack(_)).
heeds(Context, Key, Ability) :-
    in_attack, present(Context, Key, Ability),
    rule(Ability, _, (cant_attack; cant_attack_alone; must_attack; ignores_defender)).

% 508.1a-b, 802.2
could_attack(Creature) :- in_attack, creature(Creature), controller(Creature, Player), active_player(Player).
defends(Player, Player) :- in_attack, in_game(Player), not active_player(Player).
defends(Object, Player) :-
    defends(Player, Player), controller(Object, Player), type(Object, planeswalker), permanent(Object).
{ attacks(Creature, Defender) : defends(Defender, _) } 1 :- choosing_declaration, could_attack(Creature).
attacker(Creature) :- attacks(Creature, _).
joins(Creature) :- attacker(Creature).
role(Creature, attacks(Defender)) :- attacks(Creature, Defender).

illegal("508.1a", already_tapped) :- attacker(Creature), tapped(Creature).
illegal("302.6", summoning_sick) :- attacker(Creature), too_new(Creature).
illegal("702.3b", defender) :-
    attacker(Creature), has_keyword(Creature, defender), not under(Creature, ignores_defender, _).

% 508.1c. With several opponents, a condition on "defending player" would need reading for each.
illegal("508.1c", forbidden) :- attacker(Creature), under(Creature, cant_attack, _).
illegal("508.1c", alone) :-
    attacker(Creature), under(Creature, cant_attack_alone, _), #count { Other : attacker(Other) } < 2.
refuse("an attack restriction that reads the defending player, with several opponents") :-
    in_attack, wants(_, defending_player), defends(One, One), defends(Other, Other), One < Other.

% 508.1d
requirement(attack(Creature, Source)) :- could_attack(Creature), under(Creature, must_attack, Source).
obeys(attack(Creature, Source)) :- requirement(attack(Creature, Source)), attacker(Creature).
illegal("508.1d", requirement_unmet) :- in_attack, shirks.
:- declaring((least; measure)), #count { Creature : attacker(Creature), not requirement(attack(Creature, _)) } > 1.

{ sends(Place, Creature) : attacker(Creature), denotes(Name, Creature) } 1 :- scripted, request(attacker(Place, Name)).
illegal("508.1a", no_such_attacker(Place)) :- scripted, request(attacker(Place, _)), not sends(Place, _).
:- scripted, attacker(Creature), #count { Place : sends(Place, Creature) } != 1.
illegal("508.1b", no_such_defender(Place)) :-
    sends(Place, Creature), attacks(Creature, Defender), request(defender(Place, Name)), not denotes(Name, Defender).

answer(attacking(Creature, Defender)) :- declaring(list), attacks(Creature, Defender).

% 508.1f, 702.20b
add(attacking(Creature, Defender, Player)) :- declares, attacks(Creature, Defender), defends(Defender, Player).
add(attack_made) :- declares, attacker(_).
taps(Creature) :- declares, attacker(Creature), not has_keyword(Creature, vigilance).
occurs(attacks, Creature, Defender, 1) :- declares, attacks(Creature, Defender).
chosen(Player, attack, against(Creature, Defender)) :- declares, attacks(Creature, Defender), active_player(Player).
