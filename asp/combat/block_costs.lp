% Costs to block (509.1d-f).
% Reads: blocker/1, and the rule block_tax(Amount). Derives: what mana/payment.lp needs to pay them.

heeds(Context, Key, Ability) :- in_block, present(Context, Key, Ability), rule(Ability, _, block_tax(_)).
wants(Context, Amount) :- heeds(Context, _, Ability), rule(Ability, _, block_tax(Amount)).
under_toll(Player) :-
    in_block, heeds(_, _, Ability), rule(Ability, _, block_tax(_)), attacking(Attacker, _, Player), permanent(Attacker).
may_pay(Player) :- under_toll(Player).
refuse("a cost to block, with several defending players") :- under_toll(One), under_toll(Other), One < Other.

toll(Creature, Source, Price) :-
    blocker(Creature), under(Creature, block_tax(Amount), Source), Source = from(Context, _, _),
    quantity(Context, Amount, Price), Price > 0.
payer(Player) :- taxed, under_toll(Player).
purpose(block(Blocker, Attacker)) :- comparing_efforts, blocks(Blocker, Attacker).
