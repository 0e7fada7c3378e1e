% Costs that depend on the modes chosen: entwine (702.42), escalate (702.120), spree (702.172) and tiered (702.183).
% Reads: mode_cost/3, the optional costs of those names. Derives: the extras, tied to the modes.

extra_cost(Form, mode(Mode), 1, Cost) :- way(Form, _, _), spell_text(Form, Ability), mode_cost(Ability, Mode, Cost).
priced_mode(Play, Mode) :- casts(Play, Form), extra_cost(Form, mode(Mode), _, _).
:- proposal(Play), pays_extra(Play, mode(Mode), _), not picks_mode(Mode).
:- proposal(Play), priced_mode(Play, Mode), picks_mode(Mode), not pays_extra(Play, mode(Mode), _).
unrequested(Play) :- request(modes_given), pays_extra(Play, mode(Mode), _), not request(mode(_, Mode)).
unrequested(Play) :- request(mode(_, Mode)), priced_mode(Play, Mode), not pays_extra(Play, mode(Mode), _).
unrequested(Play) :- priced_mode(Play, _), not pays_extra(Play, mode(_), _).

all_modes :- proposal(Play), using(Play, entwine).
illegal("702.42a", wrong_modes) :- all_modes, announces(_, Ability), mode(Ability, Mode), not picks_mode(Mode).

escalation(Play, Times) :- repeats_cost(Play, escalate, Times).
escalation(Play, 0) :- casts(Play, Form), optional_extra(Form, _, escalate, _), not using(Play, escalate).
implied(Play, escalate) :- using(Play, escalate).
:- proposal(Play), escalation(Play, Times), #count { Mode : picks_mode(Mode) } != Times + 1.
unrequested(Play) :-
    request(modes_given), escalation(Play, Times), #count { Mode : request(mode(_, Mode)) } != Times + 1.
