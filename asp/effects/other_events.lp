% Events that are particular cases of moving, drawing or searching.
% Reads: moves/3, enters/2 and the work on libraries. Derives: occurs/4.

occurs(leaves_graveyard, Object, Owner, 1) :- departs(Object), object(Object, _, graveyard, Owner).
occurs(leaves_graveyard, Object, Owner, 1) :- cast_card(Object, _, graveyard, Owner).
looks_back(leaves_graveyard).
add(occurred(departed, Object, none, 1)) :- heard(leaves_graveyard, Object, _, _).
occurs(library_to_graveyard, new(Object), Owner, 1) :- lands_in(Object, graveyard), object(Object, _, library, Owner).
occurs(elsewhere_to_graveyard, new(Object), Owner, 1) :-
    lands_in(Object, graveyard), object(Object, _, Zone, Owner), Zone != battlefield.
occurs(enters_from(Zone), new(Object), Player, 1) :- enters(Object, Player), object(Object, _, Zone, _).
occurs(created, new(Object), Player, 1) :- enters(Object, Player), object(Object, _, nowhere, _).
occurs(leaves_alive, Object, Player, 1) :- leaves(Object, To, _, Player), To != graveyard.
looks_back(leaves_alive).
occurs(does(search), Player, none, 1) :- searcher(Player), finder(Player).
occurs(does(shuffle), Player, none, 1) :- instruction(_, shuffle(_)), shuffles(Player, _).

noted(Event, Subject, Other, Amount) :-
    occurs(Event, Subject, Other, Amount), mentions(Event),
    Event = (leaves_graveyard; library_to_graveyard; elsewhere_to_graveyard; enters_from(_); created; leaves_alive).

% How many cards the active player has drawn in this draw step.
adjust(number(Player, step_draws), 1, 0) :-
    drawn(Player, _, _), step(draw), active_player(Player), mentions(noted(step_draws)).
remove(number(Player, step_draws, Count)) :- beginning(_), number(Player, step_draws, Count).
