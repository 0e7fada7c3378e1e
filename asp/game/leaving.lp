% A player leaves a game that goes on (800.4a).
% Reads: task depart(Player). Derives: the removal of all that was theirs.

departing(Player) :- task(depart(Player)).

performs(game, move(Object, outside, plain), 1) :- departing(Player), object(Object, _, _, Player).
remove(library_card(Object, Card, Player, Low, High)) :-
    departing(Player), library_card(Object, Card, Player, Low, High).
remove(library_size(Player, Size)) :- departing(Player), library_size(Player, Size).
remove(pool(Player, Type, Amount)) :- departing(Player), pool(Player, Type, Amount).

ceases(Ability) :- departing(Player), stack_ability(Ability, _), controlled(Ability, Player).
gives_control(Effect, Whom) :- departing(_), lasting(Effect, Ability, _), modifies(Ability, _, control(Whom)).
wants(Effect, Whom) :- gives_control(Effect, Whom).
ends(Effect) :- departing(Player), gives_control(Effect, Whom), refers(Effect, Whom, Player).
ends(Effect) :- departing(Player), lasting(Effect, _, emblem), controlled(Effect, Player).

% What they still control once those effects have ended is exiled.
then(90, do(game, move(and(or(zone(battlefield), zone(stack)), controlled_by(just(Player))), exile, none))) :-
    departing(Player).

gets_priority(Next) :- departing(Player), priority(Player), next_player(Player, Next).

% 800.4i
refuse("what a player who has left the game last had (800.4i)") :-
    instruction(Context, _), wants(Context, (count(_); total(_, _); greatest(_, _); kinds(_, _))),
    wants(Context, (owned_by(Reference); controlled_by(Reference))), Reference != opponent, Reference != player,
    Reference != you, refers(Context, Reference, Player), lost(Player).
