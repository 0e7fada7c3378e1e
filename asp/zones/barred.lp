% Objects that can't enter the battlefield (614.17d).
% Reads: the rule cant_enter, and the events of task replace. Derives: their cancelling.

deferring :- attempted(_, move(_, battlefield(_), _), _), mentions(cant_enter).
heeds(Context, Key, Ability) :- task(replace(_)), present(Context, Key, Ability), rule(Ability, _, cant_enter).
sought(Ability) :- task(replace(_)), rule(Ability, _, cant_enter).

% A ban that names a zone judges the card that is there. Any other judges the permanent, so copying comes first.
banned(Event, Object, Ability) :-
    event(Event, _, move(Object, battlefield(_), _), _), under(Object, cant_enter, from(_, _, Ability)).
kept_out(Event, Object) :- banned(Event, Object, _), not copying(Event, _).
refuse("a ban on cards entering, where one would enter as something else") :-
    event(Event, _, move(Object, battlefield(_), _), _), heeds(_, _, Ability), rule(Ability, _, cant_enter),
    says(Ability, (zone; lifted)), zone(Object, (graveyard; library; exile)), enters_changed(Event, Object).
enters_changed(Event, Object) :- mentions(cant_enter), copying(Event, _), concerns(Event, Object).
enters_changed(Event, Object) :-
    mentions(cant_enter), concerns(Event, Object), altered(Object, (add_type(_); remove_type(_); clear_types), _).

% 614.17c: nothing else replaces it.
applicable(Event, ban, stay_out, none) :- kept_out(Event, _).
:- picks(Event, Effect), kept_out(Event, _), Effect != ban.

% 608.3e
turned_away(Event, Object) :- applies(Event, ban, _, _), kept_out(Event, Object).
