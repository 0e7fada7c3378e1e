% Searching another player's library, or only the top of one (701.23a, 701.23f).
% Reads: the instruction search, the rule searches_top. Derives: searches/7, search_cut/1.

wants(Context, (Owners; Min; Max; Finder)) :- instruction(Context, search(Owners, _, Min, Max, _, Finder)).
searches(Context, Player, Owner, Variable, Min, Max, Selector) :-
    instruction(Context, search(Owners, Variable, Min, Max, Selector, Finder)), meets(Context, Owners, Owner),
    in_game(Owner), refers(Context, Finder, Player).

rummaging :- instruction(_, (search(_, _, _, _, _); search(_, _, _, _, _, _))).
heeds(Context, Key, Ability) :- rummaging, present(Context, Key, Ability), rule(Ability, _, searches_top(_)).
sought(Ability) :- narrow, rummaging, rule(Ability, _, searches_top(_)).

search_depth(Player, Depth) :-
    under(Player, searches_top(Depth), _), Other >= Depth : under(Player, searches_top(Other), _).
search_cut(Player) :- search_depth(Player, _).
then(Place, do(Context, then(lift(just(Owner), Depth, seen(Owner)),
                        then(choose(just(Player), Variable, Min, Max, and(var(seen(Owner)), Selector)),
                             move(and(var(seen(Owner)), non(var(Variable))), top, none))))) :-
    searches(Context, Player, Owner, Variable, Min, Max, Selector), search_depth(Player, Depth),
    turn_order(Owner, Place).
