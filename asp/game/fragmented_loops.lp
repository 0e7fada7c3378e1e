% A fragmented loop (732.3): the active player's free ability gives or takes a keyword, and another player's undoes it.
% The two effects leave a state unlike the first in its facts, so the four moves are followed as they are made.
% Reads: making/1, resolving/1. Derives: number(Player, loop_moves, Count), and barred/3 once the loop has closed.

% toggle(Ability, Reference, Way, Keyword): all that the ability does.
costs_nothing(Cost) :- cost(Cost, generic(0)), Part = generic(0) : cost(Cost, Part).
sole_change(Ability, Reference, Change, Duration) :-
    activated(Ability, Cost), costs_nothing(Cost), effect(Ability, start(Started, Duration)), not rule(Started, _, _),
    modifies(Started, Reference, Change), Other = Change : modifies(Started, _, Other).
toggle(Ability, Reference, gives, lasts(Name, Duration)) :-
    sole_change(Ability, Reference, gain(Gained), Duration), named_keyword(Gained, Name).
toggle(Ability, Reference, takes, lasts(Name, Duration)) :- sole_change(Ability, Reference, lose(Name), Duration).

loop_moves(Count) :- number(_, loop_moves, Count).

% The two activations.
loop_move(1) :-
    making(activate(_, _, Ability)), toggle(Ability, self, _, _), announcer(Player), active_player(Player),
    mentions(lose), not mentions(changes_activation).
loop_move(3) :-
    making(activate(_, _, Ability)), toggle(Ability, _, _, _), announcer(Player), not active_player(Player),
    loop_moves(2).

% The two resolutions, each of which must change whether the permanent has the keyword.
toggling(Entity, Ability, Reference, Way, Keyword) :-
    loop_moves(_), resolving(Entity), stack_ability(Entity, Ability), toggle(Ability, Reference, Way, Keyword).
wants(Entity, (Reference; keyword(Name))) :- toggling(Entity, _, Reference, _, lasts(Name, _)).
toggled(Ability, Keyword, Object) :-
    toggling(Entity, Ability, Reference, gives, Keyword), Keyword = lasts(Name, _), meets(Entity, Reference, Object),
    not meets(Entity, keyword(Name), Object), not cant_have(Object, Name).
toggled(Ability, Keyword, Object) :-
    toggling(Entity, Ability, Reference, takes, Keyword), Keyword = lasts(Name, _), meets(Entity, Reference, Object),
    meets(Entity, keyword(Name), Object), not fails(Entity).
loop_move(2) :- toggled(_, _, _), loop_moves(1).
add(bound(Player, var(loop(Ability, Keyword)), Object)) :-
    loop_move(2), toggled(Ability, Keyword, Object), active_player(Player).
loop_move(4) :- toggled(_, Keyword, Object), loop_moves(3), bound(_, var(loop(_, Keyword)), Object).

% Anything else that happens breaks it.
goes_on :- loop_moves(_), making(_).
goes_on :- loop_moves(_), resolving(_).
goes_on :- loop_moves(_), beginning(_).
remove(number(Player, loop_moves, Count)) :- goes_on, number(Player, loop_moves, Count).
add(number(Player, loop_moves, Count)) :- loop_move(Count), active_player(Player).
remove(bound(Player, var(loop(Ability, Keyword)), Object)) :-
    goes_on, bound(Player, var(loop(Ability, Keyword)), Object), not loop_move(3), not loop_move(4).

barred(activate(Object, Key, Ability), "732.3", forbidden) :-
    option(activate(Object, Key, Ability), _), loop_moves(4), bound(_, var(loop(Ability, _)), Object).
