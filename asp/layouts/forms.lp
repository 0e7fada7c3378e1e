% An object's form: the face or other set of characteristics that its object fact names. really/2 keeps the card.
% Reads: turns_to/2, for a permanent; enters_as/2; takes_form/2. Derives: the changes, own_card/2.

own_card(Object, Card) :- really(Object, Card).
own_card(Object, Card) :- object(Object, Card, _, _), not really(Object, _).

remove(object(Object, Old, Zone, Owner)) :- takes_form(Object, _), object(Object, Old, Zone, Owner).
add(object(Object, Form, Zone, Owner)) :- takes_form(Object, Form), object(Object, _, Zone, Owner).
add(really(Object, Card)) :- takes_form(Object, Form), own_card(Object, Card), Card != Form.
remove(really(Object, Form)) :- takes_form(Object, Form).
board_changes :- takes_form(_, _).

% 613.7f-g
takes_form(Object, Form) :- turns_to(Object, Form).
remove(rank(Object, time, Time)) :- turns_to(Object, _), rank(Object, time, Time).
stamps(Object) :- turns_to(Object, Form), order_matters(Form, When), timing(When).

% 614.12: replacement effects must see the form that it will enter in.
about_to_enter(Object) :- attempted(_, move(Object, battlefield(_), _), _).
deferring :- enters_as(_, _).
takes_form(Object, Form) :- enters_as(Object, Form).

% A card whose entering was replaced is itself again.
focus(Object) :- task(settle), really(Object, _).
takes_form(Object, Card) :-
    checking, really(Object, Card), object(Object, _, Zone, _), Zone = (hand; graveyard; exile; command).

% 302.6: another form may be a creature.
add(sick(new(Object))) :- enters(Object, _), really(Object, _).
add(sick(new(Object))) :- enters(Object, _), card(Object, Card), back_face(Card, _).

denotes(named(Name), Object) :- named_in_request(named(Name)), card(Object, Card), full_name(Card, Name).
