% Cards outside the game (400.11), which are kept in the zone `sideboard`, and the cards that others name (111.11).
% Reads: wants/2; mentions(card(Name, Card)), by which a position gives a named card. Derives: has/3, token_card/4.

focus(Card) :- scans, wants(_, zone(sideboard)), object(Card, _, sideboard, _).

% 702.139a: so is a companion.
focus(Card) :- scans, wants(_, zone(sideboard)), designated(Card, companion).
has(Context, zone(sideboard), Card) :-
    wants(Context, zone(sideboard)), designated(Card, companion), object(Card, _, command, _), not commander(_).

% 903.11
focus(Card) :- narrow, wants(_, zone(sideboard)), commander(Card).
focus(Card) :- narrow, zone(_, sideboard), commander(Card).
impossible(move(Card, To, Why)) :- acts(_, move(Card, To, Why), _), zone(Card, sideboard), commander(_).

token_card(Context, card_named(Name), none, Card) :-
    instruction(Context, create(_, _, card_named(Name), _, _)), mentions(card(Name, Card)).
