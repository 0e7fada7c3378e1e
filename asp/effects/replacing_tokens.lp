% Replacement effects that change which tokens are created. The new ones enter in the way that the old would have.
% Reads: applies/4. Derives: idle/2, and the changes to pending/5.

token_model(Event, Card) :- event(Event, _, create(_, Card, _, _), _), mentions(of_tokens), printed_name(Card, _).
token_model(Event, Card) :- event(Event, _, create(_, copy_of(Card, _, _), _, _), _), mentions(of_tokens).
token_quality(Quality) :- replacer(_, _, Ability), of_tokens(Ability, Quality).
token_quality(One; Other) :- token_quality(or(One, Other)).
token_is(Event, type(Type)) :- token_model(Event, Card), printed_type(Card, Type).
token_is(Event, subtype(Type)) :- token_model(Event, Card), printed_subtype(Card, _, Type).
token_is(Event, or(One, Other)) :- token_quality(or(One, Other)), token_is(Event, (One; Other)).
idle(Event, from(Context, Key, Ability)) :-
    matches(Event, from(Context, Key, Ability), _, _), of_tokens(Ability, Quality), not token_is(Event, Quality).
refuse("an effect on tokens of one kind, and a token copy with exceptions") :-
    token_quality(_), event(_, _, create(_, copy_of(_, _, Changes), _, _), _), Changes != none.

wants(About, Amount) :- candidate(_, _, About, _, plus_tokens(Amount, _)).
extra_tokens(Event, Card, Count) :- applies(Event, _, plus_tokens(Amount, Card), About), quantity(About, Amount, Count).

stand_ins(Event, Tokens) :- applies(Event, _, tokens_instead(Tokens), _).
stand_ins(Event, (One; Others)) :- stand_ins(Event, and(One, Others)).
extra_tokens(Event, Card, Count) :- stand_ins(Event, Card), printed_name(Card, _), event(Event, _, _, Count).
cancelled(Event) :- stand_ins(Event, _).
refuse("replacing tokens whose size is set as they are created") :-
    extra_tokens(Event, _, _), event(Event, _, create(_, _, (sized(_); also(_, sized(_))), _), _).

add(pending(new(extra(Card)), Batch, Cause, create(Player, Card, State, Variable), Count)) :-
    extra_tokens(Event, Card, Count), pending(Event, Batch, Cause, create(Player, _, State, Variable), _).
add(applied(new(extra(Card)), Effect)) :- extra_tokens(Event, Card, _), applied(Event, Effect).
add(applied(new(extra(Card)), Effect)) :- extra_tokens(Event, Card, _), applies(Event, Effect, _, _).

% Tokens of several kinds that are created at once are one event, to which tokens are added once.
add(applied(Other, Effect)) :- applies(_, Effect, plus_tokens(1, _), _), applicable(Other, Effect, _, _).
