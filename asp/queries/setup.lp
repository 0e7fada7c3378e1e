% Completing a position as the user wrote it.
% Reads: task setup, and written(Entity, Note), where Note is at(Time), own_counters(Kind), just_entered or
% own_controller.

setting_up :- task(setup).

add(counters(Object, "loyalty", Loyalty)) :-
    setting_up, permanent(Object), card(Object, Card), printed_loyalty(Card, Loyalty), Loyalty > 0,
    not written(Object, own_counters("loyalty")).

add(rank(Object, time, Time)) :-
    setting_up, written(Object, at(Time)), object(Object, Card, (battlefield; phased_out), _),
    order_matters(Card, When), timing(When).
add(rank(Object, time, Time)) :-
    setting_up, written(Object, at(Time)), object(Object, Card, Zone, _), timed_in(Card, Zone, When), timing(When).
focus(Object) :-
    task(setup), object(Object, Card, graveyard, _), printed_ability(Card, _, Ability), works_in(Ability, graveyard),
    modifies(Ability, _, _).
add(rank(Effect, time, Time)) :-
    setting_up, written(Effect, at(Time)), lasting(Effect, Ability, _), order_matters(Ability, When), timing(When).

adjust(happened(enters, Object, Player), 1, 0) :-
    setting_up, written(Object, just_entered), controller(Object, Player), recalled(enters).
refuse("whether a land was played this turn, in a position that gives only lands_played") :-
    setting_up, request(no_history), lands_played(_, _), recalled(land_played).

% A permanent listed under the player whom an effect gives it to goes back to its owner when that ends.
remove(controlled(Object, Player)) :-
    task(aftermath(given)), controlled(Object, Player), taken(Object), controller(Object, Player),
    not written(Object, own_controller).

then(1, layers(0, 0)) :- setting_up, mentions(modifies).
then(2, aftermath(given)) :- setting_up, mentions(control).
then(3, wipe(written)) :- setting_up.
