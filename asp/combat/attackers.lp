% Declaring attackers (508).
% Reads: task attack(Purpose). Derives: attacks(Creature, Defender), illegal/2, and the changes.

declaring(Purpose) :- task(attack(Purpose)).
in_attack :- task(attack(_)).
heeds(Context, Key, Ability) :-
    in_attack, present(Context, Key, Ability),
    rule(Ability, _, (cant_attack; cant_attack_alone; must_attack; ignores_defender; cant_attack_these(_);
                      cant_attack_if(_); must_attack(_); must_attack_marked(_); goaded; only_attacks_alone;
                      most_attackers(_); most_against(_))).
wants(Context, Selector) :-
    heeds(Context, _, Ability), rule(Ability, _, (cant_attack_these(Selector); must_attack(Selector))).

% 508.1a-b, 802.2
could_attack(Creature) :- in_attack, creature(Creature), controller(Creature, Player), active_player(Player).
seeks_defender :- in_attack.
defends(Player, Player) :- seeks_defender, in_game(Player), not active_player(Player).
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

% 508.1c
illegal("508.1c", forbidden) :- attacker(Creature), under(Creature, cant_attack, _).
illegal("508.1c", forbidden) :-
    attacks(Creature, Defender), under(Creature, cant_attack_these(Selector), from(Context, _, _)),
    meets(Context, Selector, Defender).
wants(facing(Context, Player), Condition) :-
    heeds(Context, _, Ability), rule(Ability, _, cant_attack_if(Condition)), defends(Player, Player).
illegal("508.1c", forbidden) :-
    attacks(Creature, Defender), defends(Defender, Player),
    under(Creature, cant_attack_if(Condition), from(Context, _, _)), holds(facing(Context, Player), Condition).
illegal("508.1c", alone) :-
    attacker(Creature), under(Creature, cant_attack_alone, _), #count { Other : attacker(Other) } < 2.
illegal("508.1c", forbidden) :-
    attacker(Creature), under(Creature, only_attacks_alone, _), #count { Other : attacker(Other) } > 1.
illegal("508.1c", forbidden) :-
    under(Player, most_attackers(Most), _), active_player(Player), #count { Other : attacker(Other) } > Most.
illegal("508.1c", forbidden) :- under(Player, most_against(Most), _), #count { Other : attacks(Other, Player) } > Most.

% 508.1d
requirement(attack(Creature, Source)) :- could_attack(Creature), under(Creature, must_attack, Source).
any_defender(Creature, Source) :- under(Creature, must_attack, Source).
requirement(attack(Creature, Source)) :-
    could_attack(Creature), under(Creature, (must_attack(_); must_attack_marked(_)), Source).
right_defender(Creature, Source, Defender) :-
    under(Creature, must_attack(Selector), Source), Source = from(Context, _, _), meets(Context, Selector, Defender).
right_defender(Creature, Source, Defender) :-
    under(Creature, must_attack_marked(Name), Source), bound(Creature, var(Name), Defender).
obeys(attack(Creature, Source)) :- any_defender(Creature, Source), attacker(Creature).
obeys(attack(Creature, Source)) :- right_defender(Creature, Source, Defender), attacks(Creature, Defender).

% 701.15b-d: two requirements for each player who has goaded it.
goader(Creature, Player) :- could_attack(Creature), under(Creature, goaded, from(Context, _, _)), you(Context, Player).
requirement(attack(Creature, (goaded_by(Player); away_from(Player)))) :- goader(Creature, Player).
any_defender(Creature, goaded_by(Player)) :- goader(Creature, Player).
right_defender(Creature, away_from(Player), Other) :- goader(Creature, Player), in_game(Other), Other != Player.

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

% 508.1g: what a creature may do as it attacks.
attack_option(new(option(Creature, Key)), Creature, Instruction) :-
    declares, attacker(Creature), ability(Creature, Key, Ability), as_attacks(Ability, Instruction).
add(acting_for(Frame, Creature)) :- attack_option(Frame, Creature, _).
then(2, do(Frame, Instruction)) :- attack_option(Frame, _, Instruction).
