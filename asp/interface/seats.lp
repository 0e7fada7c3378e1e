% Whose lands, hand and activated abilities a play or a payment needs to see (interface/focus.lp).
% The driver matches patterns and joins nothing, so the first two seats are named. Later seats' are always loaded.

concerned(Seat) :- task(play(_)), request(by(Seat)), Seat = (p0; p1).
concerned(Seat) :- task(play(_)), request(any_play), priority(Seat), Seat = (p0; p1).
concerned(Seat) :- request(verb(cast)), object(_, _, Zone, Seat), Zone != battlefield, Seat = (p0; p1).
concerned(p0; p1) :- anyone_pays.
anyone_pays :- task((offer(_, _, _, _, _, _); can_make(_, _); pools(_); play((explain; now(_, _, _, _, _, _))))).
anyone_pays :- task(play(_)), request(verb((activate; special))).
anyone_pays :- task(play(_)), lent_to(_, _).
anyone_pays :- task(play(_)), optional_cost(_, assist, _).

focus(Land) :-
    concerned(Seat), object(Land, Card, battlefield, Seat), printed_subtype(Card, land, _), Seat = (p0; p1).
focus(Land) :- paid_for, object(Land, Card, battlefield, Seat), printed_subtype(Card, land, _), Seat != p0, Seat != p1.
focus(Object) :-
    concerned(Seat), object(Object, Card, battlefield, Seat), printed_ability(Card, _, Ability), produces(Ability, _),
    Seat = (p0; p1).
focus(Card) :- request(any_play), concerned(Seat), object(Card, _, hand, Seat), Seat = (p0; p1).
focus(Card) :- task(play(_)), request(any_play), object(Card, _, hand, Seat), Seat != p0, Seat != p1.
focus(Object) :-
    request(any_play), concerned(Seat), object(Object, Card, _, Seat), printed_ability(Card, _, Ability),
    activated(Ability, _), Seat = (p0; p1).
focus(Object) :-
    paid_for, object(Object, Card, _, Seat), printed_ability(Card, _, Ability), activated(Ability, _), Seat != p0,
    Seat != p1.

% Where the owner's seat says nothing of who can use it.
focus(Object) :- paid_for, controlled(Object, _).
focus(Object) :- paid_for, change(Object, (control(_); add_subtype(land, _)), _, _).
focus(Object) :- paid_for, change(Object, gain(Ability), _, _), activated(Ability, _).
focus(Effect) :- paid_for, lasting(Effect, Ability, _), activated(Ability, _).
focus(Object) :-
    paid_for, object(Object, Card, _, _), printed_ability(Card, _, Ability), produces(Ability, _), works_in(Ability, _).
sought(Ability) :- paid_for, trigger(Ability, on(tapped_for_mana, _, _)).
sought(Ability) :- task(play(_)), open_to(Ability, _).
