% Searching a library (701.23).
% Reads: task search(Context, Home, Player, Variable, Min, Max, Selector). Derives: the cards found, lifted.

searcher(Player) :- task(search(_, _, Player, _, _, _, _)).

% One stand-in is tested for all the blanks.
in_library(Object, Card, Player) :- searcher(Player), library_card(Object, Card, Player, _, _).
in_library(any_blank, blank, Player) :- searcher(Player).
known(Object, Card, Player) :- in_library(Object, Card, Player).
zone(Object, library) :- in_library(Object, _, _).

wants(Context, Selector) :- task(search(Context, _, _, _, _, _, Selector)).
findable(Object) :-
    task(search(Context, _, _, _, _, _, Selector)), meets(Context, Selector, Object), in_library(Object, _, _).

{ found(Object) } :- findable(Object), Object != any_blank.
blanks(Size - Cards) :-
    searcher(Player), library_count(Player, Size), Cards = #count { Object : library_card(Object, _, Player, _, _) }.
{ found_blank(Place) } :-
    findable(any_blank), blanks(Count), task(search(_, _, _, _, _, Max, _)), Place = 1..Count, Place <= Max.
:- found_blank(Place), Place > 1, not found_blank(Place - 1).

found_count(Count) :-
    task(search(_, _, _, _, _, Max, _)), Count = #count { Object : found(Object); Place : found_blank(Place) },
    Count <= Max.
:- searcher(_), not found_count(_).

% 701.23d: a search for a quantity finds that many, or all that there are.
:- task(search(_, _, Player, _, Min, _, _)), found_count(Count), Count < Min, library_count(Player, Size), Count < Size.

lifts(Home, Variable, Object, Card, Player) :-
    task(search(_, Home, Player, Variable, _, _, _)), found(Object), in_library(Object, Card, _).
lifts(Home, Variable, new(blank(Place)), blank, Player) :-
    task(search(_, Home, Player, Variable, _, _, _)), found_blank(Place).
taken_out(Object) :- found(Object).
role(Object, found) :- found(Object).
finder(Player) :- task(search(with(_, chooser, Player), _, _, _, _, _, _)).
chosen(Player, find, Object) :- finder(Player), found(Object).
chosen(Player, find, blank(Place)) :- finder(Player), found_blank(Place).

% Every search ends in a shuffle, so the order of the rest is forgotten here.
adjust(library_size(Player), -Count, found) :- searcher(Player), found_count(Count).
shuffles(Player, Size - Count) :- searcher(Player), library_count(Player, Size), found_count(Count).
