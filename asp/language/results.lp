% Words for what a spell or ability has made, or what set it off.
% Reads: wants/2, copied/1, made/5. Derives: refers/3, has/3, and what they read later.

add(bound(Home, var(copies_made), new(Copy))) :- copied(Copy), mentions(copies_made), task(copy(Home, _, _)).
refers(Context, copies_made, Copy) :- wants(Context, copies_made), binding(Context, var(copies_made), Copy).

% 106.12a
add(occurred(produced(Type), Object, none, 1)) :- produced(Object, _, Type), mentions(of_color_produced), looking_back.
add(number(Trigger, Color, 1)) :-
    made(Trigger, Ability, _, about(_, Land, _, _), _), says(Ability, of_color_produced),
    occurred(produced(Color), Land, _, _).
has(Context, of_color_produced, Object) :-
    wants(Context, of_color_produced), color(Object, Color), number_in(Context, Color, _).
