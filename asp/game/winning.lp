% Winning and losing the game (104).
% Reads: loses/1 and wins/1, which effects may still stop or replace. Derives: eliminated/1, and the changes.

may_decide :- checking.
may_decide :- instruction(_, (win(_); lose(_))).
sought(Ability) :- narrow, may_decide, rule(Ability, _, (cant_lose; cant_win)).
heeds(Context, Key, Ability) :- may_decide, present(Context, Key, Ability), rule(Ability, _, (cant_lose; cant_win)).

% 104.2b: where everyone is an opponent, one player's win ends the game for the others.
eliminated(Player) :- wins(Winner), not under(Winner, cant_win, _), in_game(Player), Player != Winner.

% 704.7: several reasons to lose are one event to replace.
defeated(Player) :- loses(Player), not under(Player, cant_lose, _).
eliminated(Player) :- defeated(Player), not mentions(would(loses_game)).
acts(game, lose_game(Player), 1) :- defeated(Player), mentions(would(loses_game)).
aspect(lose_game(Player), loses_game, Player, none) :- considered(lose_game(Player)).
eliminated(Player) :- performs(_, lose_game(Player), _).

add(lost(Player)) :- eliminated(Player).
occurs(loses_game, Player, none, 1) :- eliminated(Player).
noted(loses_game, Player, none, 1) :- occurs(loses_game, Player, _, _), mentions(on(loses_game)), not game_ends.

% 104.2a, 104.4a: the last player left wins; with none left it is a draw.
survives(Player) :- eliminated(_), in_game(Player), not eliminated(Player).
game_ends :- eliminated(_), #count { Player : survives(Player) } < 2.
add(game_over) :- game_ends.
add(won(Player)) :- game_ends, survives(Player).
then(20, depart(Player)) :- eliminated(Player), not game_ends.

% 104.4c
add(game_over) :- instruction(_, draw_game).
refuse("a draw by an effect, with a limited range of influence (801.15)") :- instruction(_, draw_game), ranges_limited.

% 104.4b: the driver has seen this state before, with no choice since.
add(game_over) :- task(endless).

% A spell that was resolving as the game ended is left on top of the stack.
focus(Entity) :- task(settle), game_over, rank(Entity, stack, _).
focus(Spell) :- task(settle), game_over, object(Spell, _, stack, _).
add(rank(Spell, stack, Top + 1)) :-
    task(settle), game_over, object(Spell, _, stack, _), not rank(Spell, stack, _), top_rank(Top).
