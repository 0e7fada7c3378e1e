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

remove(undeclared) :- declares.
active_gets_priority :- declares.
board_changes :- declares.
then(0, wipe(request); 2000, settle) :- declares.
