% Costs to attack (508.1h-j), and the paying of those and of costs to block.
% Reads: attacks/2, and the rule attack_tax(Amount, Defenders). Derives: what mana/payment.lp needs to pay them.

heeds(Context, Key, Ability) :- in_attack, present(Context, Key, Ability), rule(Ability, _, attack_tax(_, _)).
wants(Context, (Amount; Defenders)) :- heeds(Context, _, Ability), rule(Ability, _, attack_tax(Amount, Defenders)).
may_pay(Player) :- in_attack, heeds(_, _, Ability), rule(Ability, _, attack_tax(_, _)), active_player(Player).

toll(Creature, Source, Price) :-
    attacks(Creature, Defender), under(Creature, attack_tax(Amount, Defenders), Source), Source = from(Context, _, _),
    meets(Context, Defenders, Defender), quantity(Context, Amount, Price), Price > 0.
taxed :- toll(_, _, _).
payer(Player) :- in_attack, taxed, active_player(Player).
claim(any, Price, toll(Creature, Source)) :- toll(Creature, Source, Price).
paying :- taxed, declares.
comparing_efforts :- declaring(make), activation_cost(_, Cost), has_mana(Cost).
purpose(attack(Creature, Defender)) :- comparing_efforts, attacks(Creature, Defender).

% 508.1f: attackers tap before the cost is paid.
:- tapping(_, Creature), attacker(Creature), not has_keyword(Creature, vigilance).

% 508.1d: no requirement makes a player pay.
:- declaring((measure; least)), taxed.
