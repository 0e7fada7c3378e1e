% Playing the top card of a library (401.5).
% Reads: the reference library_top. Derives: that card as one in reach, and its leaving the library.

topmost(Object, Card, Owner) :-
    mentions(library_top), library_size(Owner, Size), library_card(Object, Card, Owner, Size, Size).
wants(Context, Players) :- wants(Context, library_top(Players)).
refers(Context, library_top(Players), Object) :-
    wants(Context, library_top(Players)), refers(Context, Players, Owner), topmost(Object, _, Owner).
in_reach(Object, Card, library, Owner) :- considering, topmost(Object, Card, Owner).
usable(Object) :- request(any_play), topmost(Object, _, _).
usable(Object) :- request(source(Name)), denotes(Name, Object), topmost(Object, _, _).

unshelved(Object, Owner) :- making(Play), play_source(Play, Object), topmost(Object, _, Owner).
remove(library_card(Object, Card, Owner, Low, High)) :-
    unshelved(Object, _), library_card(Object, Card, Owner, Low, High).
adjust(library_size(Owner), -1, played) :- unshelved(_, Owner).

% A player who could play it sees it, so an open order is settled that far before anyone has priority.
sees_top(Player) :-
    settled, present(Context, _, Ability), rule(Ability, library_top(you), _), controller(Context, Player).
unseen_top(Player) :- sees_top(Player), library_size(Player, Size), library_card(_, _, Player, Low, Size), Low < Size.
then(90, do(new(look(Player)), then(lift(just(Player), 1, seen), move(var(seen), top, none)))) :- unseen_top(Player).
