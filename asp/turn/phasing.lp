% Phasing (702.26). A phased-out permanent's object fact has the zone `phased_out`, and it has no zone/2.
% Reads: the instruction phase_out; task phase. Derives: the changes.

wants(Context, Selector) :- instruction(Context, phase_out(Selector)).
fades(Object) :- instruction(Context, phase_out(Selector)), meets(Context, Selector, Object), permanent(Object).
focus(Object) :- instruction(_, phase_out(_)), attached(Object, _).
focus(Object) :- instruction(_, phase_out(_)), attacking(Object, _, _).
focus(Effect) :- instruction(_, phase_out(_)), lasting(Effect, _, as_long_as(_)).

% 702.26a
focus(Object) :- task(begin(untap)), object(Object, _, phased_out, _).
then(98, phase) :- untap_step, mentions(keyword(phasing)).
then(98, phase) :- untap_step, object(_, _, phased_out, _).
fades(Object) :-
    task(phase), has_keyword(Object, phasing), permanent(Object), controller(Object, Player), active_player(Player).

% 702.26g-h
dragged(Object) :- attached(Object, Host), permanent(Object), phases_out(Host).
phases_out(Object) :- fades(Object).
phases_out(Object) :- dragged(Object).
remove(object(Object, Card, battlefield, Owner)) :- phases_out(Object), object(Object, Card, _, Owner).
add(object(Object, Card, phased_out, Owner)) :- phases_out(Object), object(Object, Card, _, Owner).
add(phases_in_for(Object, Player)) :- fades(Object), not dragged(Object), controller(Object, Player).
leaves_combat(Object) :- phases_out(Object).
board_changes :- phases_out(_).
refuse("the phasing out of a permanent that has exiled or phased out something until it leaves") :-
    phases_out(Object), source(Effect, Object), lasting(Effect, Ability, _), rule(Ability, _, returns).

% 610.4: what phased out "until" comes back as that effect ends, and not in an untap step.
held_out(Effect, Ability, Object) :-
    lasting(Effect, Ability, _), rule(Ability, Reference, returns), bound(Effect, Reference, Object),
    object(Object, _, phased_out, _).
focus(Object) :- task(aftermath(_)), mentions(returns), object(Object, _, phased_out, _).
phases_in(Object) :- ends(Effect), held_out(Effect, _, Object), phases_in_for(Object, _).
add(tapped(Object)) :- ends(Effect), held_out(Effect, Ability, Object), returns_tapped(Ability).

% 702.26n
phases_in(Object) :-
    task(phase), phases_in_for(Object, Player), turn_reached(Player), not held_out(_, _, Object).
phases_in(Object) :-
    phases_in(Host), attached(Object, Host), object(Object, _, phased_out, _), not phases_in_for(Object, _).
remove(object(Object, Card, phased_out, Owner)) :- phases_in(Object), object(Object, Card, _, Owner).
add(object(Object, Card, battlefield, Owner)) :- phases_in(Object), object(Object, Card, _, Owner).
remove(phases_in_for(Object, Player)) :- phases_in(Object), phases_in_for(Object, Player).
board_changes :- phases_in(_).
occurs(phases_in, Object, none, 1) :- phases_in(Object).
noted(phases_in, Object, none, 1) :- occurs(phases_in, Object, _, _), mentions(phases_in).

% In a position, one that is attached to a phased-out permanent went with it.
focus(Object) :- task(setup), written(Object, phased_out).
went_along(Object) :- attached(Object, Host), object(Host, _, phased_out, _).
add(phases_in_for(Object, Player)) :-
    setting_up, written(Object, phased_out), controller(Object, Player), not went_along(Object).
