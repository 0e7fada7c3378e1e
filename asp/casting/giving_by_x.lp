% A cost whose objects depend on X, as in "discard a card with mana value X" (107.3a, 118.3).
% Reads: the contexts at_x(Play, X). Derives: can_give/3 for any X; the one that is announced then narrows it.

given_by_x(Play, give(Verb, Count, Selector, Variable), Selector) :-
    play_cost(Play, _, Cost), cost(Cost, give(Verb, Count, Selector, Variable)), says(Cost, compares), says(Cost, x).
reads_x(Play) :- given_by_x(Play, _, _).
wants(at_x(Play, X), Selector) :- given_by_x(Play, _, Selector), parent(at_x(Play, X), Play).
fit_to_give(Play, Part, X, Object) :-
    given_by_x(Play, Part, Selector), meets(at_x(Play, X), Selector, Object), zone(Object, _), option(Play, Player),
    controller(Object, Player), not being_cast(Play, Object).
can_give(Play, Part, Object) :- fit_to_give(Play, Part, _, Object), charged_in(Play, Play, _).
:- offers(Play, Part, Object), given_by_x(Play, Part, _), proposed(Play, X, _, _),
   not fit_to_give(Play, Part, X, Object).
refuse("a cost whose objects depend on an X that nothing else bounds") :-
    given_by_x(Play, _, _), viable(Play), not x_ceiling(Play, _), not request(x(_)).
