% 610.3: a card that was exiled "until" from a hand or a graveyard goes back there at once.
% Reads: ends/1. Derives: the move.

acts(game, move(Card, Zone, plain), 1) :-
    ends(Effect), lasting(Effect, Ability, _), returns_to(Ability, Reference, Zone),
    bound(Effect, Reference, Card), object(Card, _, exile, _).
