% 614.12: an ability that a permanent would be granted on the battlefield, such as riot, changes how it enters.
% Reads: about_to_enter/1. Derives: deferring/0, so that the layers are applied to it first.

sought(Ability) :- about_to_enter(_), mentions(would(enters, self)), modifies(Ability, _, gain(_)).
deferring :-
    about_to_enter(_), present(_, _, Ability), modifies(Ability, _, gain(Granted)),
    replaces(Granted, would(enters, self, _), _).
