% Designations, such as solved or monstrous: markers on an object or player that other abilities can test.
% Reads: the instructions designate and undesignate; designates/2, by which any rule gives one.
% Derives: the changes, the property, and dormant/2.

wants(Context, Selector) :- instruction(Context, (designate(Selector, _); undesignate(Selector, _))).
designates(Thing, Name) :-
    instruction(Context, designate(Selector, Name)), meets(Context, Selector, Thing), exists(Thing).
add(designated(Thing, Name)) :- designates(Thing, Name).
occurs(designated(Name), Thing, none, 1) :- designates(Thing, Name), not designated(Thing, Name).
noted(designated(Name), Thing, none, 1) :- occurs(designated(Name), Thing, _, _), mentions(designated(Name)).
board_changes :- designates(_, _).

remove(designated(Thing, Name)) :- instruction(Context, undesignate(Selector, Name)), meets(Context, Selector, Thing).
board_changes :- instruction(_, undesignate(_, _)).

has(Context, designated(Name), Thing) :- wants(Context, designated(Name)), designated(Thing, Name).

% 711.2, 716.2a, 719.3c, 721.2: a printed ability that the object has only in some states.
dormant(Object, Ability) :-
    needs_designation(Ability, Name), printed_ability(Card, _, Ability), card(Object, Card),
    not designated(Object, Name).
dormant(Object, Ability) :-
    needs_counters(Ability, Kind, Min, Max), printed_ability(Card, _, Ability), card(Object, Card),
    not Min <= #sum { Count : counters(Object, Kind, Count) } <= Max.
