% Why a permanent could produce a type of mana (106.7), and what mana a player can get.
% Reads: request why(Object, could_produce) or why(Player, can_make). Derives: remark/4.

% A permanent that asks what others could produce is explained with those.
mana_queried(Object) :- task(describe(mana)), request(why(Object, could_produce)).
consults(Object, Other) :-
    mana_queried(Object), wants_palette(Object, (types_produced_by(Selector); colors_produced_by(Selector))),
    meets(Object, Selector, Other), permanent(Other).
mana_queried(Other) :- consults(_, Other).

% For each type one is enough: the first with mana of its own, or else each that has it from further on.
offers_type(Object, Other, Type) :- consults(Object, Other), Other != Object, could_produce(Other, Type).
first_hand(Object, Other, Type) :- offers_type(Object, Other, Type), not consults(Other, _).
telling(Object, Other) :- first_hand(Object, Other, Type), Other <= Each : first_hand(Object, Each, Type).
telling(Object, Other) :- offers_type(Object, Other, Type), not first_hand(Object, _, Type).
answer(consults(Object, Other)) :- telling(Object, Other).

mana_ability_of(Object, Key, Ability) :- mana_queried(Object), ability(Object, Key, Ability), produces(Ability, _).
would_add(Object, Key, Type) :-
    mana_ability_of(Object, Key, Ability), printed_output(maker(Object, Ability, _), mana(W, U, B, R, G, C)),
    one_mana(Type, mana(W2, U2, B2, R2, G2, C2)), W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 > 0.

remark(Object, 1, "305.7", retyped_by(Object, Source)) :-
    mana_queried(Object), textless(Object), change(Object, clear_subtypes(land), _, Source).
remark(Object, 1, "613.1f", stripped_by(Object, Source)) :- mana_queried(Object), change(Object, lose_all, _, Source).
remark(Object, 2, "613.1d", made_a(Object, Source, type(Subtype))) :-
    mana_queried(Object), change(Object, add_subtype(land, Subtype), _, Source), subtype(Object, Subtype).
remark(Object, 3, "305.6", land_type_adds(Object, type(Subtype), symbol(Type))) :-
    would_add(Object, basic(Place), Type), basic_land_type(Subtype, Type, Place).
remark(Object, 4, "106.7", ability_adds(Object, symbol(Type))) :- would_add(Object, Key, Type), Key < basic(0).
remark(Object, 4, "106.7", granted_adds(Object, Source, symbol(Type))) :- would_add(Object, granted(Source), Type).
remark(Object, 4, "106.7", no_mana_ability(Object)) :- mana_queried(Object), not mana_ability_of(Object, _, _).
remark(Object, 5, "106.7", consults(Object, Other)) :- telling(Object, Other).
remark(Object, 5, "106.7", consults_in_vain(Object)) :-
    mana_queried(Object), wants_palette(Object, (types_produced_by(_); colors_produced_by(_))),
    not could_produce(Other, _) : consults(Object, Other).
remark(Object, 5, "106.5", undefined_mana(Object)) :-
    mana_ability_of(Object, _, _), not would_add(Object, _, _), not consults(Object, _).
remark(Object, 5, "106.7", not_that_type(Object)) :- telling(Object, _), not would_add(Object, _, _).
remark(Object, 6, "106.12b", changes_mana_of(Effect, Object)) :-
    would_add(Object, _, _), alters(Effect, _, maker(Object, _, _)).
remark(Object, 7, none, so_could_produce(symbol(Type))) :-
    mana_queried(Object), alters(_, _, maker(Object, _, _)), could_produce(Object, Type).

means_queried(Player) :- task(can_make(Player, _)), request(why(Player, can_make)).
remark(Player, 1, "106.4", in_pool(Player, some(Count, Type))) :- means_queried(Player), pool(Player, Type, Count).
at_hand(Player, Source) :-
    means_queried(Player), available(Source, Player, Cost), Source = maker(Object, _, _),
    not summoning_sick(Object) : cost(Cost, tap).
remark(Player, 2, "605.3a", can_add(Object, Total)) :-
    at_hand(Player, Source), Source = maker(Object, _, _), yield(Source, _, Total).
remark(Player, 2, "605.3a", no_sources(Player)) :- means_queried(Player), not at_hand(Player, _).
remark(Player, 3, "602.2b", has_own_cost(Object)) :-
    at_hand(Player, maker(Object, Ability, _)), activated(Ability, Cost), has_mana(Cost).
remark(Player, 4, none, at_most_mana(Player, at_most(Most))) :-
    means_queried(Player), at_hand(Player, _), capacity(Player, Most).
