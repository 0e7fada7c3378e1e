% What declaring attackers and declaring blockers have in common: requirements (508.1d, 509.1c).
% Reads: declaring(Purpose): measure, list, make, check, least or explain; requirement/1, obeys/1, joins/1.
% The most that can be obeyed is measured first, and comes back as request(most(N)).

explaining :- declaring(explain).
choosing_declaration :- declaring(Purpose), Purpose != measure.
choosing_declaration :- declaring(measure), requirement(_).
scripted :- declaring((make; check; explain)).
declares :- declaring((make; least)).

obeyed(Count) :- declaring(measure), requirement(_), Count = #count { Requirement : obeys(Requirement) }.
prefer(Count) :- obeyed(Count).
add(request(most(Count))) :- obeyed(Count).
shirks :- choosing_declaration, request(most(Most)), #count { Requirement : obeys(Requirement) } < Most.

% Players do nothing optional: no more creatures than the requirements take.
:- declaring(least), joins(_), not requirement(_).
effort(Creature) :- declaring(least), joins(Creature).

% Entries of a script that say the same are filled in order, or a dozen tokens could be matched to them in 12! ways.
entry_says(Place, Name, Other) :- scripted, request(attacker(Place, Name)), request(defender(Place, Other)).
entry_says(Place, Name, none) :- scripted, request(attacker(Place, Name)), not request(defender(Place, _)).
entry_says(Place, Name, Other) :- scripted, request(blocker(Place, Name)), request(blocked(Place, Other)).
repeated_at(Place, Next) :-
    entry_says(Place, Name, Other), entry_says(Next, Name, Other), Place < Next,
    Between >= Next : entry_says(Between, Name, Other), Between > Place.
:- repeated_at(Place, Next), sends(Next, Later), #count { Earlier : sends(Place, Earlier), Earlier < Later } = 0.
:- repeated_at(Place, Next), posts(Next, Later), #count { Earlier : posts(Place, Earlier), Earlier < Later } = 0.

remove(undeclared) :- declares.
active_gets_priority :- declares.
board_changes :- declares.
then(0, wipe(request); 2000, settle) :- declares.
