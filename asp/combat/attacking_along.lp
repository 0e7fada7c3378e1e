% Creatures that must attack if certain others do (508.1d).
% Reads: attacker/1, and the rule must_attack_with(Leaders). Derives: illegal/2.

heeds(Context, Key, Ability) :- in_attack, present(Context, Key, Ability), rule(Ability, _, must_attack_with(_)).
wants(Context, Leaders) :- heeds(Context, _, Ability), rule(Ability, _, must_attack_with(Leaders)).
follower(Creature, Leader) :-
    could_attack(Creature), under(Creature, must_attack_with(Leaders), from(Context, _, _)),
    meets(Context, Leaders, Leader), could_attack(Leader), not tapped(Creature), not too_new(Creature),
    not under(Creature, cant_attack, _), under(Creature, ignores_defender, _) : has_keyword(Creature, defender).

% One more attacker breaks nothing, so these don't change how many other requirements can be obeyed.
illegal("508.1d", requirement_unmet) :-
    follower(Creature, Leader), attacker(Leader), not attacker(Creature), not declaring(least), not declaring(measure).
refuse("a creature that must attack if another does, beside a cost or a limit on attacking") :-
    follower(_, _),
    under(_, (attack_tax(_, _); cant_attack_these(_); cant_attack_if(_); only_attacks_alone; most_attackers(_);
              most_against(_)), _).
