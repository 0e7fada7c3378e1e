% Restricted mana from a triggered mana ability. It is a cause of its own, beside the activation that set it off.
% Reads: echo_of/5, activates_for/3, direct_yield/3. Derives: what restricted.lp needs of a cause.

marked_echo(Source, Own, Effect, Amounts) :-
    echo_of(Source, Own, Effect, Context, Mana), Effect = from(_, _, Ability), marked(Ability),
    makes(Context, Mana, Amounts).
refuse("a mana trigger that adds restricted mana of the type that was produced") :-
    echo(_, _, from(_, _, Ability)), marked(Ability), says(Ability, just_produced).

% 106.6: what a trigger adds doesn't carry the marks of the source. So the source's own mana is the cause apart.
set_apart(maker(Object, Ability, Way)) :- echo(maker(Object, Ability, Way), _, _), marked(Ability).
echoed(Source, Own, 0, mana(0, 0, 0, 0, 0, 0)) :- set_apart(Source), output(Source, Own).
marked_echo(Source, Own, from(Object, own, Ability), Own) :-
    set_apart(Source), output(Source, Own), Source = maker(Object, Ability, _).
made_by(bonus(Use, from(Object, own, Ability)), Object) :- bonus(Use, from(Object, own, Ability), _).
refuse("a mana trigger on a source of marked mana that could pay for a mana ability") :-
    set_apart(Source), Source = maker(_, Ability, _), costed(use(Other, _)), Other != Source, pays_abilities(Ability).
pays_abilities(Ability) :- spend_to_activate(Ability, _).
pays_abilities(Ability) :- spend_off_stack(Ability).
pays_abilities(Ability) :- marked(Ability), not restricted(Ability).

counted(Amounts) :- marked_echo(_, _, _, Amounts).
origin(Context, Ability) :- echoing(from(Context, _, Ability), _, _), marked(Ability).

tapping_for(Use, Source, Own) :- activates_for(Use, Own, _), activation(Use, Source), marked_echo(Source, Own, _, _).
tapping_for(direct, Source, Own) :- direct_yield(Source, Own, _), marked_echo(Source, Own, _, _).
{ bonus(Use, Effect, Amounts) : marked_echo(Source, Own, Effect, Amounts) } = 1 :-
    tapping_for(Use, Source, Own), marked_echo(Source, Own, Effect, _).
bonus_mana(bonus(Use, Effect), Type, Count) :- bonus(Use, Effect, Amounts), amount(Amounts, Type, Count).
chosen(Player, add, Amounts) :- bonus(direct, _, Amounts), announcer(Player).

% In a payment that it may be spent on, it counts like any restricted mana.
comes_from(bonus(Use, from(Context, Key, Ability)), Context, Ability) :-
    activation(Use, Source), marked_echo(Source, _, from(Context, Key, Ability), _), may_spend(Context, Ability).
limited(Cause, Type, Count) :- bonus_mana(Cause, Type, Count), comes_from(Cause, _, _).
flow(Type, Count, bonus(Use, Effect)) :- limited(bonus(Use, Effect), Type, Count).
entry(any, Count, bonus(Use, Effect), Type) :- limited(bonus(Use, Effect), Type, Count).
spare(Type, Count, bonus(use(Source, 1), Effect)) :- marked_echo(Source, _, Effect, Amounts), amount(Amounts, Type, Count).
spare(Type, Count, Use) :-
    comes_from(bonus(Use, _), _, _), activation(Use, Source), yield(Source, _, Total), amount(Total, Type, Count).
potential(Player, bonus(Object, Effect), W + U + B + R + G + C) :-
    available(Source, Player, _), marked_echo(Source, _, Effect, mana(W, U, B, R, G, C)), Source = maker(Object, _, _).
needed(Use) :-
    paying, limited(bonus(Use, _), _, _), account(Account),
    #sum { Change, Cause, Tag : entry(Account, Change, Cause, Tag), Cause != Use, not set_off_by(Cause, Use) } < 0.
set_off_by(bonus(Use, Effect), Use) :- comes_from(bonus(Use, Effect), _, _).

floats(bonus(Use, Effect), Player, Ability, Type, Count) :-
    paying, unspent(bonus(Use, Effect), Type, Count), Effect = from(_, _, Ability), payer(Player).
floats(Cause, Player, Ability, Type, Count) :-
    paying, bonus_mana(Cause, Type, Count), not comes_from(Cause, _, _), Cause = bonus(use(_, _), from(_, _, Ability)),
    payer(Player).
chosen(Player, keep_restricted_mana, some(Count, Type)) :-
    paying, bonus_mana(Cause, Type, Count), not comes_from(Cause, _, _), Cause = bonus(use(_, _), _), payer(Player).
floats(bonus(direct, from(Context, Key, Ability)), Player, Ability, Type, Count) :-
    bonus_mana(bonus(direct, from(Context, Key, Ability)), Type, Count), announcer(Player).
