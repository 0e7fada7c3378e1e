% Rooms (709.5). A Room has a form for each set of unlocked doors; door(Form, Side, Cost, Next) leads to the next.
% Reads: takes_special/4, enters/2. Derives: special_action/3, the changes and the events.

% 709.5d
enters_as(Room, Locked) :-
    about_to_enter(Room), card(Room, Card), locked_form(Card, Locked), not arrives(Room, face_down(_, _)).
unlocked(new(Room), Side, Player) :- enters(Room, Player), card(Room, Form), open_door(Form, Side).
listened(unlocks(Side)) :- unlocked(_, Side, _).

% 709.5e
focus(Room) :- task(play(_)), object(Room, Form, battlefield, _), door(Form, _, _, _).
special_action(Room, unlock, Cost) :- considering, object(Room, Form, battlefield, _), door(Form, _, Cost, _).
special_sorcery(Room, unlock) :- special_action(Room, unlock, _).
{ opens(Room, Side, Next, Player) : door(Form, Side, Cost, Next) } = 1 :-
    takes_special(Room, unlock, Cost, Player), card(Room, Form).
chosen(Player, door, Side) :- opens(_, Side, _, Player).
takes_form(Room, Next) :- opens(Room, _, Next, _).
unlocked(Room, Side, Player) :- opens(Room, Side, _, Player).
refuse("unlocking a door whose effect's timestamp could matter") :-
    opens(Room, _, Next, _), order_matters(Next, When), timing(When), not rank(Room, time, _).

% 709.5h-i
occurs(unlocks(Side), Room, Player, 1) :- unlocked(Room, Side, Player).
occurs(fully_unlocks, Room, Player, 1) :- opens(Room, _, Next, Player), not door(Next, _, _, _).
noted(unlocks(Side), Room, Player, 1) :- occurs(unlocks(Side), Room, Player, _), mentions(unlocks(Side)).
noted(fully_unlocks, Room, Player, 1) :- occurs(fully_unlocks, Room, Player, _), mentions(fully_unlocks).

% 613.7d: its timestamp is from when it entered, whichever door has the effect.
stamps(new(Room)) :- enters(Room, _), really(Room, Card), locked_form(Card, _), order_matters(Card, When), timing(When).
focus(Room) :- task(setup), object(Room, Form, battlefield, _), door(Form, _, _, _).
add(rank(Room, time, Time)) :-
    setting_up, written(Room, at(Time)), permanent(Room), really(Room, Card), locked_form(Card, _),
    order_matters(Card, When), timing(When).
