% Creating tokens (111, 701.7): each is made in no zone, and then enters like any permanent.
% Reads: performs(_, create(Player, Card, State, Variable), Count), task admit.

most_tokens(1000).
too_large :- performs(_, create(_, _, _, _), Count), most_tokens(Most), Count > Most.
minted(new(token(Player, Card, State, Place)), Cause, Player, Card, State, Variable) :-
    performs(Cause, create(Player, Card, State, Variable), Count), most_tokens(Most), Count <= Most, Place = 1..Count.

add(object(Token, Card, nowhere, Player)) :- minted(Token, _, Player, Card, _, _), printed_name(Card, _).
add(token(Token)) :- minted(Token, _, _, _, _, _).
add(number(Token, size, Size)) :- token_manner(Token, sized(Size)).
add(number(new(Token), size, Size)) :- enters(Token, _), number(Token, size, Size).
add(arrival(Token, bound(Cause, Variable))) :- minted(Token, Cause, _, _, _, Variable), Variable != none.
then(1, admit(Cause)) :- minted(_, Cause, _, _, _, _).

acts(Cause, move(Token, battlefield(Player), plain), 1) :- task(admit(Cause)), object(Token, _, nowhere, Player).
