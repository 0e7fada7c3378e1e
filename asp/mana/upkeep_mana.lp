% Mana that can be spent only on cumulative upkeep costs (106.6, 702.24a).
% Reads: spend_on_upkeep/1. Derives: restricted/1, may_spend/2.

restricted(Ability) :- spend_on_upkeep(Ability).
add(number(Entity, cumulative_upkeep, 1)) :-
    resolving(Entity), stack_ability(Entity, Ability), named_keyword(Ability, "cumulative upkeep"),
    mentions(spend_on_upkeep).
may_spend(Context, Ability) :-
    origin(Context, Ability), spend_on_upkeep(Ability), task(offer(_, Home, _, _, _, _)),
    number(Home, cumulative_upkeep, _).
