% A token's ability that names the permanent that made the token means that permanent alone (201.5a).
% Reads: minted/6, imitates/3. Derives: the reference maker, and the link that it follows.

add(bound(Token, var(maker), Source)) :-
    minted(Token, Cause, _, Card, _, _), says(Card, maker), source(Cause, Source).
add(bound(new(Object), var(maker), Source)) :- enters(Object, _), mentions(maker), bound(Object, var(maker), Source).

more_than_its_card(Original) :- mentions(maker), bound(Original, var(maker), _).
remove(bound(Copy, var(maker), Source)) :- mimics(Copy, _), mentions(maker), bound(Copy, var(maker), Source).
add(bound(Copy, var(maker), Source)) :-
    imitates(Copy, Original, _), mentions(maker), bound(Original, var(maker), Source).

% 604.7
refers(Context, maker, Source) :-
    wants(Context, maker), this(Context, Token), bound(Token, var(maker), Source), permanent(Source).
