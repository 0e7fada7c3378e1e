% Permanents that their controller's triggered abilities can't make them sacrifice or exile (101.2).
% Reads: relocates/3, and the rule kept_from_own_triggers. Derives: withheld/1.

may_give_up :- instruction(_, (sacrifice(_, _); move(_, (exile; linked_exile), _); may_pay(_, _, _, _))).
sought(Ability) :- narrow, may_give_up, rule(Ability, _, kept_from_own_triggers).
heeds(Context, Key, Ability) :- may_give_up, present(Context, Key, Ability), rule(Ability, _, kept_from_own_triggers).

% A resolving ability no longer says what it is, so that is noted as it begins.
resolving_trigger(Entity, Ability) :-
    resolving(Entity), stack_ability(Entity, Ability), not activated(Ability, _), mentions(kept_from_own_triggers).
add(number(Entity, triggered, 1)) :- resolving_trigger(Entity, _).
add(number(Entity, branches, 1)) :- resolving_trigger(Entity, Ability), says(Ability, (choose; may; if; count)).

safe_from_trigger(Object) :-
    under(Object, kept_from_own_triggers, _), home(Home), number(Home, triggered, _), controller(Home, Player),
    controller(Object, Player).
withheld(Object) :- safe_from_trigger(Object), relocates(Object, graveyard, sacrificed).
withheld(Object) :- safe_from_trigger(Object), sent(_, Object, (exile; linked_exile), _).

% Such a permanent couldn't have been chosen or offered, and what depends on giving it up wouldn't follow.
refuse("a choice or a condition about giving up a permanent that can't be given up") :-
    withheld(_), home(Home), number(Home, branches, _).
refuse("a choice or a condition about giving up a permanent that can't be given up") :-
    safe_from_trigger(_), instruction(_, may_pay(_, Cost, _, _)), cost(Cost, give((sacrifice; exile), _, _, _)).
