% What a permanent's ability produces once replacements have applied (106.12b), and what it could produce (106.7).
% Reads: appraised(Source), where Source is maker(Object, Ability, Way).
% Derives: output/2, could_produce/2.

% 605.1a-b
uses_library(Ability) :- rider(Ability, _), says(Ability, (draw; lift; search; top; bottom; scry; surveil)).
uses_library(Ability) :- produces(Ability, _), activated(Ability, Cost), cost(Cost, (mill(_); exile_top(_))).
mana_ability(Ability) :-
    produces(Ability, _), activated(Ability, _), not target(Ability, _, _, _, _), not loyalty_ability(Ability),
    not uses_library(Ability).
mana_ability(Ability) :-
    produces(Ability, _), trigger(Ability, on(tapped_for_mana, _, _)), not target(Ability, _, _, _, _).

% 106.12
taps_for_mana(Ability) :- mana_ability(Ability), activated(Ability, Cost), cost(Cost, tap).

% 106.7: every ability counts, whether or not its cost could be paid.
surveying :- wants_palette(_, (types_produced_by(_); colors_produced_by(_))).
appraised(maker(Object, Ability, Way)) :- surveying, permanent(Object), mana_way(Object, Ability, Way).

% Where the mana depends on how the cost is paid, each way to pay it is a source of its own.
reads_given(Ability, Variable) :-
    produces(Ability, _), activated(Ability, Cost), cost(Cost, give(_, 1, Selector, Variable)), Selector != self,
    says(Ability, var(Variable)).
reads_removed(Ability, Kind) :- produces(Ability, _), activated(Ability, Cost), cost(Cost, remove_counters(Kind, x)).
mana_way(Object, Ability, plain) :-
    ability(Object, _, Ability), produces(Ability, _), not reads_given(Ability, _), not reads_removed(Ability, _).
mana_way(Object, Ability, given(Variable, Thing)) :-
    ability(Object, _, Ability), reads_given(Ability, Variable), zone(Thing, _).
mana_way(Object, Ability, removed(0..1)) :- ability(Object, _, Ability), reads_removed(Ability, _).
mana_way(Object, Ability, removed(2..Count)) :-
    ability(Object, _, Ability), reads_removed(Ability, Kind), counters(Object, Kind, Count).

mana_context(maker(Object, Ability, plain), Object) :- appraised(maker(Object, Ability, plain)).
mana_context(maker(Object, Ability, given(Variable, Thing)), with(Object, Variable, Thing)) :-
    appraised(maker(Object, Ability, given(Variable, Thing))).
mana_context(maker(Object, Ability, removed(X)), at_x(Object, X)) :- appraised(maker(Object, Ability, removed(X))).
parent(at_x(Object, X), Object) :- appraised(maker(Object, _, removed(X))).
own_number(at_x(Object, X), x, X) :- appraised(maker(Object, _, removed(X))).

wants(Object, Selector) :-
    appraised(maker(Object, Ability, given(_, _))), activated(Ability, Cost), cost(Cost, give(_, _, Selector, _)).
unfit(maker(Object, Ability, given(Variable, Thing))) :-
    appraised(maker(Object, Ability, given(Variable, Thing))), activated(Ability, Cost),
    cost(Cost, give(_, _, Selector, Variable)), not meets(Object, Selector, Thing).

wants_mana(Context, Mana) :- mana_context(maker(_, Ability, _), Context), produces(Ability, Mana).
printed_output(Source, Amounts) :-
    mana_context(Source, Context), Source = maker(_, Ability, _), produces(Ability, Mana),
    makes(Context, Mana, Amounts),
    not unfit(Source).
refuse("mana that depends on X, or on several objects given to pay for it") :-
    appraised(maker(Object, Ability, plain)), activated(Ability, _), wants(Object, (x; var(_); number(_))).
refuse("a mana ability that does more with what was paid for it than add mana") :-
    spendable(maker(_, Ability, Way)), Way != plain, rider(Ability, _).

heeds(Context, Key, Ability) :-
    appraised(_), present(Context, Key, Ability), replaces(Ability, would(tapped_for_mana, _, _), _).
wants(Context, (Permanents; Players)) :-
    heeds(Context, _, Ability), replaces(Ability, would(tapped_for_mana, Permanents, Players), _).
wants_palette(Context, Palette) :-
    heeds(Context, _, Ability), replaces(Ability, _, (retype(Palette); recolor(Palette); become(Palette))).
wants_palette(Context, Palette) :- heeds(Context, _, Ability), of_mana(Ability, Palette).

tapped_source(maker(Object, Ability, Way), Object, Player) :-
    appraised(maker(Object, Ability, Way)), taps_for_mana(Ability), controller(Object, Player).
alters(from(Context, Key, Ability), How, Source) :-
    active(Context, Key, Ability), replaces(Ability, would(tapped_for_mana, Permanents, Players), How),
    tapped_source(Source, Object, Player), meets(Context, Permanents, Object), meets(Context, Players, Player).

% 616.1: in any order, each once. Used has a bit for each that has applied.
most_alterations(12).
alteration_bit(Source, Effect, 2 ** Place) :-
    alters(Effect, _, Source), Place = #count { Other : alters(Other, _, Source), Other < Effect },
    most_alterations(Most), Place < Most.
too_large :- alters(Effect, _, Source), not alteration_bit(Source, Effect, _).
too_large :- underway(_, mana(W, U, B, R, G, C), _), largest_number(Largest), W + U + B + R + G + C > Largest.

% The types that an effect asks for, as a mask with 1 for each, so that testing them is arithmetic.
asks_for(Effect, mana(1, 1, 1, 1, 1, 1), Least) :-
    least_asked(Effect, Least), Effect = from(_, _, Ability), not of_mana(Ability, _).
asks_for(Effect, Mask, Least) :-
    least_asked(Effect, Least), Effect = from(Context, _, Ability), of_mana(Ability, Palette),
    fixed_palette(Context, Palette, Type), one_mana(Type, Mask).
least_asked(from(Context, Key, Ability), Least) :-
    active(Context, Key, Ability), Least = #max { 1; Stated : of_at_least(Ability, Stated) }.
fixed_palette(Context, Type, Type) :- wants_palette(Context, Type), mana_type(Type).
fixed_palette(Context, the_chosen_color, Color) :-
    wants_palette(Context, the_chosen_color), choice_in(Context, color(Color)).
refuse("an effect on tapping for mana of one of several types") :-
    heeds(_, _, Ability), of_mana(Ability, Palette), not mana_type(Palette), Palette != the_chosen_color.

underway(Source, Amounts, 0) :- printed_output(Source, Amounts), alters(_, _, Source).
altering(Source, Context, How, mana(W, U, B, R, G, C), Used ? Bit) :-
    underway(Source, mana(W, U, B, R, G, C), Used), alters(Effect, How, Source), Effect = from(Context, _, _),
    alteration_bit(Source, Effect, Bit), Used & Bit = 0, asks_for(Effect, mana(W2, U2, B2, R2, G2, C2), Least),
    W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 >= Least.

underway(Source, mana(W * N, U * N, B * N, R * N, G * N, C * N), Used) :-
    altering(Source, _, multiply(N), mana(W, U, B, R, G, C), Used).
underway(Source, Amounts, Used) :-
    altering(Source, Context, become(Palette), _, Used), in_palette(Context, Palette, Type), one_mana(Type, Amounts).
underway(Source, mana(W2 * N, U2 * N, B2 * N, R2 * N, G2 * N, C2 * N), Used) :-
    altering(Source, Context, retype(Palette), mana(W, U, B, R, G, C), Used), N = W + U + B + R + G + C,
    in_palette(Context, Palette, Type), one_mana(Type, mana(W2, U2, B2, R2, G2, C2)).
underway(Source, mana(W2 * N, U2 * N, B2 * N, R2 * N, G2 * N, C2 * N + C), Used) :-
    altering(Source, Context, recolor(Palette), mana(W, U, B, R, G, C), Used), N = W + U + B + R + G,
    in_palette(Context, Palette, Type), one_mana(Type, mana(W2, U2, B2, R2, G2, C2)).

% 616.1f: done when every effect that still applies has had its turn.
output(Source, Amounts) :- printed_output(Source, Amounts), not alters(_, _, Source).
output(Source, mana(W, U, B, R, G, C)) :-
    underway(Source, mana(W, U, B, R, G, C), Used),
    Used & Bit > 0 : alteration_bit(Source, Effect, Bit), asks_for(Effect, mana(W2, U2, B2, R2, G2, C2), Least),
                     W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 >= Least.

% A least fixed point: permanents that only ask one another could produce nothing.
could_produce(Object, Type) :- output(maker(Object, _, _), Amounts), output_has(Amounts, Type).
output_has(mana(W, U, B, R, G, C), Type) :-
    output(_, mana(W, U, B, R, G, C)), one_mana(Type, mana(W2, U2, B2, R2, G2, C2)),
    W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 > 0.
