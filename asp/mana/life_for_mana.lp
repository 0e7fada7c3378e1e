% An effect that lets life pay for mana symbols of one colour, as if they were Phyrexian (118.3, 119.4).
% Reads: the rule life_for, owes/1. Derives: the claim that it takes off, and the life that is due.

sought(Ability) :- paid_for, rule(Ability, _, life_for(_, _)).
heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, life_for(_, _)).
may_bleed(Player, Type, Each) :- may_pay(Player), under(Player, life_for(Type, Each), _), not gathering(_).
means(Play, Most + Life / Each) :-
    may_bleed(Player, _, Each), option(Play, Player), life(Player, Life), capacity(Player, Most).
{ bleeds(Type, Each, 1..Count) } 1 :- may_bleed(Player, Type, Each), payer(Player), claim(Type, Count, pips).
claim(Type, -Count, bled) :- bleeds(Type, _, Count).
life_due(bled(Type), Each * Count) :- bleeds(Type, Each, Count).
chosen(Player, pay_with_life, some(Count, Type)) :- paying, bleeds(Type, _, Count), payer(Player).
purpose(bleeds(Type, Count)) :- comparing_efforts, bleeds(Type, _, Count).

refuse("life in place of mana in a mana ability's cost, or beside other ways to pay") :-
    may_bleed(Player, Type, _), activation_cost(Use, Cost), use_payer(Use, Player),
    cost(Cost, (pips(Type, _); hybrid(_, Type, _); hybrid(_, _, Type))).
refuse("life in place of mana in a mana ability's cost, or beside other ways to pay") :-
    may_bleed(Player, _, _), option(Play, Player), viable(Play), aided(Play, _, _, _).
refuse("life in place of mana in a mana ability's cost, or beside other ways to pay") :-
    may_bleed(Player, _, _), option(Play, Player), viable(Play), color_free(Play).
