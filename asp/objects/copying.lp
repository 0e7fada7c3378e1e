% Permanents that are copies (707.2). A copy's object fact names the card that it copies, so that all else reads it
% as printed; really(Object, Card) keeps the card that it goes back to being when it leaves.
% Reads: the instructions enter_as and create. Derives: the changes, and own_card/2.

own_card(Object, Card) :- really(Object, Card).
own_card(Object, Card) :- object(Object, Card, _, _), not really(Object, _).

% 707.5
wants(Context, (Selector; self)) :- instruction(Context, enter_as(Selector)).
mimics(Object, Card) :-
    instruction(Context, enter_as(Selector)), this(Context, Object), meets(Context, Selector, Original),
    card(Original, Card).
remove(object(Object, Card, Zone, Owner)) :- mimics(Object, _), object(Object, Card, Zone, Owner).
add(object(Object, Card, Zone, Owner)) :- mimics(Object, Card), object(Object, _, Zone, Owner).
add(really(Object, Card)) :- mimics(Object, _), own_card(Object, Card), not token(Object), not spell_copy(Object).
board_changes :- mimics(_, _).

% 111.5: there is no token copy of an instant or sorcery.
wants(Context, Selector) :- instruction(Context, create(_, _, like(Selector), _, _)).
token_card(like(Selector), Card) :-
    instruction(Context, create(_, _, like(Selector), _, _)), meets(Context, Selector, Original), card(Original, Card),
    not printed_type(Card, instant), not printed_type(Card, sorcery).
token_card(Card, Card) :- instruction(_, create(_, _, Card, _, _)), printed_name(Card, _).

refuse("a copy of a token whose size was set as it was created") :-
    instruction(Context, (enter_as(Selector); create(_, _, like(Selector), _, _))), meets(Context, Selector, Original),
    number(Original, size, _).
