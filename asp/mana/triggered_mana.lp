% Triggered mana abilities (605.1b, 605.4a, 106.12a), and all else that tapping for mana sets off.
% Reads: output/2 for each spendable(Source), resolved_for_mana(Tag, Source, Own).
% Derives: yield(Source, Own, Total), where Own is what the source produced and Total includes what that triggered.

heeds(Context, Key, Ability) :-
    spendable(_), present(Context, Key, Ability), trigger(Ability, on(tapped_for_mana, _, _)), mana_ability(Ability).
echoing(from(Context, Key, Ability), Permanents, Players) :-
    heeds(Context, Key, Ability), trigger(Ability, on(tapped_for_mana, Permanents, Players)), mana_ability(Ability).
wants(Context, (Permanents; Players)) :- echoing(from(Context, _, _), Permanents, Players).
wants_mana(Context, Mana) :-
    echoing(from(Context, _, Ability), _, _), produces(Ability, Mana), not reads_tapped(Ability).
refuse("a mana trigger that works once a turn") :- echoing(from(_, _, Ability), _, _), once_each_turn(Ability).

% Mana that depends on the tapped permanent, or on who tapped it, is worked out for each.
echo_about(Source, from(Context, Key, Ability), about(Context, Object, Player, 1)) :-
    echoing(from(Context, Key, Ability), _, _), reads_tapped(Ability), spendable(Source),
    tapped_source(Source, Object, Player).
wants_mana(About, Mana) :- echo_about(_, from(_, _, Ability), About), produces(Ability, Mana).
relies_on(Source, Object) :-
    echo_about(Source, Effect, About), echo(Source, _, Effect), wants(About, count(Selector)),
    meets(About, Selector, Object).

% 603.4: its conditions are read of each permanent that could be tapped.
echo_needs(Source, from(Context, Key, Ability), about(Context, Object, Player, 1), Condition) :-
    echoing(from(Context, Key, Ability), _, _), trigger_condition(Ability, Condition), spendable(Source),
    tapped_source(Source, Object, Player).
trigger_condition(Ability, Condition) :- echoing(from(_, _, Ability), _, _), condition(Ability, Condition).
trigger_condition(Ability, Condition) :- echoing(from(_, _, Ability), _, _), while(Ability, Condition).
wants(About, Condition) :- echo_needs(_, _, About, Condition).

% 106.12a: only if it produced mana, and of the type asked for.
echo(Source, mana(W, U, B, R, G, C), Effect) :-
    echoing(Effect, Permanents, Players), Effect = from(Context, _, _), spendable(Source),
    tapped_source(Source, Object, Player), meets(Context, Permanents, Object), meets(Context, Players, Player),
    output(Source, mana(W, U, B, R, G, C)), asks_for(Effect, mana(W2, U2, B2, R2, G2, C2), Least),
    W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 >= Least,
    holds(About, Condition) : echo_needs(Source, Effect, About, Condition).

echo_of(Source, Own, from(Context, Key, Ability), Context, Mana) :-
    echo(Source, Own, from(Context, Key, Ability)), produces(Ability, Mana), not reads_tapped(Ability).
echo_of(Source, Own, from(Context, Key, Ability), About, Mana) :-
    echo(Source, Own, from(Context, Key, Ability)), produces(Ability, Mana),
    echo_about(Source, from(Context, Key, Ability), About).
echo_adds(Source, Own, from(Object, Key, Ability), Amounts) :-
    echo_of(Source, Own, from(Object, Key, Ability), Context, Mana), makes(Context, Mana, Amounts), not marked(Ability).
echo_adds(Source, Own, Effect, mana(W * N, U * N, B * N, R * N, G * N, C * N)) :-
    echo_of(Source, Own, Effect, Context, all_one(Amount, just_produced)), quantity(Context, Amount, N),
    output_has(Own, Type), one_mana(Type, mana(W, U, B, R, G, C)).
echo_mix(Source, Own, Effect, Count, mana(0, 0, 0, 0, 0, 0)) :-
    echo_of(Source, Own, Effect, Context, any_mix(Amount, just_produced)), quantity(Context, Amount, Count),
    largest_mix(Most), Count <= Most.
echo_mix(Source, Own, Effect, Left - 1, mana(W + W2, U + U2, B + B2, R + R2, G + G2, C + C2)) :-
    echo_mix(Source, Own, Effect, Left, mana(W, U, B, R, G, C)), Left > 0, output_has(Own, Type),
    one_mana(Type, mana(W2, U2, B2, R2, G2, C2)).
echo_adds(Source, Own, Effect, Amounts) :- echo_mix(Source, Own, Effect, 0, Amounts).

echo_place(Source, Own, Effect, Place) :-
    echo_adds(Source, Own, Effect, _), Place = #count { Other : echo_adds(Source, Own, Other, _), Other <= Effect }.
echoed(Source, Own, 0, Own) :- spendable(Source), output(Source, Own), not set_apart(Source).
echoed(Source, Own, Place, mana(W + W2, U + U2, B + B2, R + R2, G + G2, C + C2)) :-
    echoed(Source, Own, Place - 1, mana(W, U, B, R, G, C)), echo_place(Source, Own, Effect, Place),
    echo_adds(Source, Own, Effect, mana(W2, U2, B2, R2, G2, C2)).
yield(Source, Own, Total) :- echoed(Source, Own, Place, Total), not echo_place(Source, Own, _, Place + 1).

% 605.2: it can be activated even if it makes nothing.
yield(Source, mana(0, 0, 0, 0, 0, 0), mana(0, 0, 0, 0, 0, 0)) :- spendable(Source), not output(Source, _).

% What else the abilities do happens once the payment is made.
then(1500, do(with(Object, use, Tag), Rider)) :-
    resolved_for_mana(Tag, maker(Object, Ability, _), _), rider(Ability, Rider).
then(1500, do(with(new(echo(Source, Context)), use, Key), Rider)) :-
    resolved_for_mana(_, Source, Own), echo(Source, Own, from(Context, Key, Ability)), rider(Ability, Rider).
add(acting_for(new(echo(Source, Context)), about(Context, Object, Player, 1))) :-
    resolved_for_mana(_, Source, Own), echo(Source, Own, from(Context, _, Ability)), rider(Ability, _),
    tapped_source(Source, Object, Player).

produced(Object, Player, Type) :-
    resolved_for_mana(_, Source, Own), tapped_source(Source, Object, Player), output_has(Own, Type).
occurs(tapped_for_mana, Object, Player, 1) :- produced(Object, Player, _).
add(occurred(produced(Type), Object, none, 1)) :- produced(Object, _, Type), mentions(of_mana), looking_back.
