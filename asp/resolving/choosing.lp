% Choices made as a spell or ability resolves (608.2d).
% Reads: the instruction choose; task pick. Derives: the bindings.

% 101.4: players choose one after another. Chance chooses among the things of the context's own player.
wants(Context, Players) :- instruction(Context, choose(Players, _, _, _, _)).
then(Place, pick(with(Context, chooser, Player), Home, Player, Variable, Min, Max, Selector)) :-
    instruction(Context, choose(Players, Variable, Min, Max, Selector)), home(Home),
    meets(Context, Players, Player), in_game(Player), turn_order(Player, Place).
then(0, pick(Context, Home, chance, Variable, Min, Max, Selector)) :-
    instruction(Context, choose(chance, Variable, Min, Max, Selector)), home(Home).

wants(Context, (Min; Max; Selector)) :- task(pick(Context, _, _, _, Min, Max, Selector)).

% 614.13a: what is entering can't be chosen for how it, or anything beside it, enters.
pickable(Thing) :-
    task(pick(Context, _, Who, _, _, _, Selector)), meets(Context, Selector, Thing), exists(Thing),
    not entering(Thing, _), not unreached(Who, Thing).
pickable(Thing) :-
    task(pick(Context, _, _, _, _, _, Selector)), meets(Context, Selector, Thing), possible_source(Thing).

% 609.3: as many as possible, when there are too few.
fewest_picks(Fewest) :-
    task(pick(Context, _, _, _, Min, _, _)), quantity(Context, Min, Wanted),
    Count = #count { Thing : pickable(Thing) }, Fewest = #min { Wanted; Count }.
{ picked(Thing) } :- pickable(Thing).
:- fewest_picks(Fewest), #count { Thing : picked(Thing) } < Fewest.
:- task(pick(Context, _, _, _, _, Max, _)), quantity(Context, Max, Most), #count { Thing : picked(Thing) } > Most.

add(bound(Home, var(Variable), Thing)) :- task(pick(_, Home, _, Variable, _, _, _)), picked(Thing).
chosen(Who, choose, Thing) :- task(pick(_, _, Who, _, _, _, _)), picked(Thing).
role(Thing, picked) :- picked(Thing).
