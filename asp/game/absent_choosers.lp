% A choice that falls to a player who has left the game (800.4g).
% Reads: the instruction choose. Derives: a refusal, if there is anything left to choose from.

then(0, pick(with(Context, chooser, Player), Home, absent, Variable, Min, Max, Selector)) :-
    instruction(Context, choose(Players, Variable, Min, Max, Selector)), home(Home),
    meets(Context, Players, Player), lost(Player).
refuse("a choice for a player who has left the game (800.4g)") :- task(pick(_, _, absent, _, _, _, _)), pickable(_).
