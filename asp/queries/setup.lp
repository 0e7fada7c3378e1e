% Completing a position as the user wrote it.
% Reads: task setup, and request/1: listed(Entity, Time), printed_counters(Object), just_entered(Object).

setting_up :- task(setup).

add(counters(Object, "loyalty", Loyalty)) :-
    setting_up, request(printed_counters(Object)), card(Object, Card), printed_loyalty(Card, Loyalty), Loyalty > 0.

add(rank(Object, time, Time)) :- setting_up, request(listed(Object, Time)), card(Object, Card), order_matters(Card).
add(rank(Effect, time, Time)) :-
    setting_up, request(listed(Effect, Time)), lasting(Effect, Ability, _), order_matters(Ability).

adjust(happened(enters, Object, Player), 1, 0) :-
    setting_up, request(just_entered(Object)), controller(Object, Player), recalled(enters).
refuse("whether a land was played this turn, in a position that gives only lands_played") :-
    setting_up, request(no_history), lands_played(_, _), recalled(land_played).

% A permanent listed under the player whom an effect gives it to goes back to its owner when that ends.
remove(controlled(Object, Player)) :-
    task(aftermath(given)), controlled(Object, Player), taken(Object), controller(Object, Player),
    not request(own_controller(Object)).

then(1, layers(0, 0)) :- setting_up, mentions(modifies).
then(2, aftermath(given)) :- setting_up, mentions(control).
