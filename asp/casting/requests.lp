% Holding a play to what the script says of it (docs/scenarios.md).
% Reads: request/1. Derives: denotes/2, unrequested/1, and illegal/2 where the play can't be made that way.

named_in_request(Name) :-
    request((source(Name); target(_, Name); attacker(_, Name); defender(_, Name); blocker(_, Name); blocked(_, Name))).
denotes(named(Name), Object) :- named_in_request(named(Name)), name(Object, Name).
denotes(labelled(Label), Object) :- named_in_request(labelled(Label)), label(Object, Label).
denotes(just(Thing), Thing) :- named_in_request(just(Thing)).
denotes(among(Set), Thing) :- request(member(Set, Thing)).

% An ability on the stack goes by its source's name.
denotes(named(Name), Ability) :-
    request(target(_, named(Name))), stack_ability(Ability, _), source(Ability, Object), name(Object, Name).

% Granted abilities come last, in an order that saving a position can't change. One effect may grant several.
activation_key(activate(Object, Key, Ability), Object, Key, Ability) :- option(activate(Object, Key, Ability), _).
activation_key(Play, Object, Key, Ability) :- activation_key(Play, Object, lent(_, Key), Ability).
ability_number(Play, Number) :-
    activation_key(Play, Object, Key, _), Key < granted(0),
    Number = #count { Other : ability(Object, Other, Each), activated(Each, _), Other <= Key }.
ability_number(Play, Number) :-
    activation_key(Play, Object, granted(Source), Ability),
    Number = #count { Other : ability(Object, Other, Each), activated(Each, _), Other < granted(0);
                      Each, Giver : ability(Object, granted(Giver), Each), activated(Each, _),
                                    (Each, Giver) <= (Ability, Source) }.
unrequested(Play) :- activates(Play, _), request(ability_number(Number)), not ability_number(Play, Number).
unrequested(Play) :- activates(Play, Ability), request(some_abilities), not request(ability(Ability)).

% A face's name picks that face. One with a name of its own needs no keyword beside it.
face_name(Play, Name) :-
    plays_as(Play, Form), form(Form, Object, Face, _), in_reach(Object, Card, _, _), normal_form(Form),
    printed_name(Face, Name), face(Card, Other), printed_name(Other, Another), not printed_name(Card, Another).
face_name(Play, Name) :-
    plays_as(Play, Form), form(Form, Object, _, _), in_reach(Object, Card, _, _), altered_form(Form, _),
    printed_name(Card, Name), face(Card, Other), not printed_name(Other, Name).
unrequested(Play) :-
    request(source(named(Name))), face_name(Play, _), not face_name(Play, Name), plays_as(Play, Form),
    not denotes(named(Name), Form).
unrequested(Play) :- request(face(Name)), plays_as(Play, Form), not face_name(Play, Name), not name(Form, Name).
implied(Play, Keyword) :-
    face_name(Play, Name), plays_as(Play, Form), form(Form, Object, Face, _), face_way(Face, Keyword),
    in_reach(Object, Card, _, _), not printed_name(Card, Name).

% 702.33c: a multikicker cost is a kicker cost. A cost with no keyword of its own also goes by what it does.
synonym(multikicker, kicker; (behold; blight; collect_evidence; waterbend), additional).
asked_to_use(Name) :- request(using(Name)), not synonym(Name, _).
asked_to_use(Name) :- request(using(Other)), synonym(Other, Name), not either_asked(Other).
either_asked(Name) :-
    request(using(Name)), synonym(Name, additional), casts(_, Form), not optional_extra(Form, _, additional, _).
unrequested(Play) :- request(way_given), using(Play, Name), not asked_to_use(Name), not unspoken(Play, Name).
unspoken(Play, Name) :- implied(Play, Name).
unrequested(Play) :- asked_to_use(Name), option(Play, _), not using(Play, Name).

illegal("107.3", no_x) :- request(x(X)), X != 0, proposal(Play), not has_x(Play).

% 700.2d: where a mode can be chosen again, each time is a mode of its own.
repeatable_modes :- announces(_, Ability), mode_instance(Ability, _, _, _).
nth_request(Mode, Time) :-
    request(mode(Place, Mode)), Time = #count { Other : request(mode(Other, Mode)), Other <= Place }.
picks_instance(Mode, 1) :- picks_mode(Mode), not repeatable_modes.
picks_instance(Mode, Time) :- picks_mode(Each), announces(_, Ability), mode_instance(Ability, Each, Mode, Time).
:- picks_instance(Mode, Time), Time > 1, not picks_instance(Mode, Time - 1).
illegal("700.2", wrong_modes) :- nth_request(Mode, 1), proposal(_), not picks_instance(Mode, 1).
illegal("700.2d", wrong_modes) :- nth_request(Mode, Time), Time > 1, proposal(_), not picks_instance(Mode, Time).
:- considering, request(modes_given), picks_instance(Mode, Time), not nth_request(Mode, Time).

% The script's targets fill the slots in order.
{ fills(Place, Slot, Target) : aim(Slot, Target), denotes(Name, Target) } 1 :-
    considering, request(target(Place, Name)).
misaimed(Place) :- request(target(Place, _)), proposal(_), not fills(Place, _, _).
illegal("601.2c", bad_target(Place)) :- misaimed(Place).
:- considering, request(targets(_)), aim(Slot, Target), #count { Place : fills(Place, Slot, Target) } != 1.
% Those of one name go in the order of the objects, or a dozen could be matched in 12! ways.
:- request(target(Place, Name)), request(target(Place + 1, Name)), fills(Place, Slot, _), fills(Place + 1, Slot, Later),
   #count { Earlier : fills(Place, Slot, Earlier), Earlier < Later } = 0.
:- fills(Place, Slot, _), fills(Later, Earlier, _), Place < Later, Earlier < Slot.
