% Triggered mana abilities (605.1b, 605.4a, 106.12a), and all else that tapping for mana sets off.
% Reads: output/2 for each spendable(Source), resolved_for_mana(Tag, Source, Own).
% Derives: yield(Source, Own, Total), where Own is what the source produced and Total includes what that triggered.

heeds(Context, Key, Ability) :-
    spendable(_), present(Context, Key, Ability), trigger(Ability, on(tapped_for_mana, _, _)), mana_ability(Ability).
echoing(from(Context, Key, Ability), Permanents, Players) :-
    heeds(Context, Key, Ability), trigger(Ability, on(tapped_for_mana, Permanents, Players)), mana_ability(Ability).
wants(Context, (Permanents; Players)) :- echoing(from(Context, _, _), Permanents, Players).
wants_mana(Context, Mana) :- echoing(from(Context, _, Ability), _, _), produces(Ability, Mana).
refuse("a mana trigger that works once a turn, or reads the tapped permanent") :-
    echoing(from(_, _, Ability), _, _), once_each_turn(Ability).
refuse("a mana trigger that works once a turn, or reads the tapped permanent") :-
    echoing(from(Context, _, _), _, _), wants(Context, (subject; other)).

% 106.12a: only if it produced mana, and of the type asked for.
echo(Source, mana(W, U, B, R, G, C), Effect) :-
    echoing(Effect, Permanents, Players), Effect = from(Context, _, _), spendable(Source),
    tapped_source(Source, Object, Player), meets(Context, Permanents, Object), meets(Context, Players, Player),
    output(Source, mana(W, U, B, R, G, C)), asks_for(Effect, mana(W2, U2, B2, R2, G2, C2), Least),
    W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2 >= Least.

echo_adds(Source, Own, from(Context, Key, Ability), Amounts) :-
    echo(Source, Own, from(Context, Key, Ability)), produces(Ability, Mana), makes(Context, Mana, Amounts).
echo_adds(Source, Own, from(Context, Key, Ability), mana(W * N, U * N, B * N, R * N, G * N, C * N)) :-
    echo(Source, Own, from(Context, Key, Ability)), produces(Ability, all_one(Amount, just_produced)),
    quantity(Context, Amount, N), output_has(Own, Type), one_mana(Type, mana(W, U, B, R, G, C)).

echo_place(Source, Own, Effect, Place) :-
    echo_adds(Source, Own, Effect, _), Place = #count { Other : echo_adds(Source, Own, Other, _), Other <= Effect }.
echoed(Source, Own, 0, Own) :- spendable(Source), output(Source, Own).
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
