% How an instruction has a permanent enter: tapped, with counters, attached or in combat.
% Reads: the instructions move and create. Derives: manner(Context, State, Value), a State with its words evaluated;
% arrives/2.

styled(Context, State) :- instruction(Context, (move(_, battlefield(_, State), _); create(_, _, _, State, _))).
styled(Context, (One; Other)) :- styled(Context, also(One, Other)).

wants(Context, Expression) :-
    styled(Context, (sized(Expression); with_counters(_, Expression); attached(Expression); attacking(Expression);
                     attacking_side(Expression); blocking(Expression); marked(_, Expression))).

manner(Context, State, State) :- styled(Context, State), State = (tapped; untapped; attacking).
manner(Context, sized(Amount), sized(Size)) :- styled(Context, sized(Amount)), quantity(Context, Amount, Size).
manner(Context, with_counters(Kind, Amount), with_counters(Kind, Count)) :-
    styled(Context, with_counters(Kind, Amount)), quantity(Context, Amount, Count).
manner(Context, marked(Name, Reference), marked(Name, Thing)) :-
    styled(Context, marked(Name, Reference)), refers(Context, Reference, Thing).

% Each of these names one thing, or none.
aimed(Context, Reference) :-
    styled(Context, (attached(Reference); attacking(Reference); attacking_side(Reference); blocking(Reference))).
aimed_thing(Context, Reference, Thing) :- aimed(Context, Reference), refers(Context, Reference, Thing).
aimed_thing(Context, Reference, none) :- aimed(Context, Reference), not refers(Context, Reference, _).
manner(Context, attached(Reference), onto(Thing)) :-
    styled(Context, attached(Reference)), aimed_thing(Context, Reference, Thing).
manner(Context, attacking(Reference), attacking(Thing)) :-
    styled(Context, attacking(Reference)), aimed_thing(Context, Reference, Thing).
manner(Context, attacking_side(Reference), attacking_side(Thing)) :-
    styled(Context, attacking_side(Reference)), aimed_thing(Context, Reference, Thing).
manner(Context, blocking(Reference), blocking(Thing)) :-
    styled(Context, blocking(Reference)), aimed_thing(Context, Reference, Thing).

manner(Context, also(One, Other), also(First, Second)) :-
    styled(Context, also(One, Other)), manner(Context, One, First), manner(Context, Other, Second).

sent_manner(Object, Value) :- sent(Context, Object, battlefield(_, State), _), manner(Context, State, Value).
sent_manner(Object, (One; Other)) :- sent_manner(Object, also(One, Other)).
token_manner(Token, Value) :- minted(Token, _, _, _, Value, _).
token_manner(Token, (One; Other)) :- token_manner(Token, also(One, Other)).

composite(also(One, Other)) :- sent_manner(_, also(One, Other)).
arrives(Object, Value) :- sent_manner(Object, Value), Value != untapped, not composite(Value).
add(arrival(Token, Value)) :-
    token_manner(Token, Value),
    Value = (tapped; attacking; attacking(_); attacking_side(_); blocking(_); onto(_); with_counters(_, _);
             marked(_, _)).

% 301.5e: an Equipment that can't be attached there enters unattached. An Aura is left to effects/replacing.lp.
add(attached(new(Object), Host)) :-
    enters(Object, _), arrives(Object, onto(Host)), creature(Host), subtype(Object, equipment).
