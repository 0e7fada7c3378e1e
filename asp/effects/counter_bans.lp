% Counters that can't be put on an object or given to a player (614.17).
% Reads: the rule cant_get. Derives: the cancelling of those events, and fault/3 for costs that would put some.

minds_counter_bans :- task(replace(_)).
minds_counter_bans :- may_pay(_).
minds_counter_bans :- rests_on_counters.
heeds(Context, Key, Ability) :- minds_counter_bans, present(Context, Key, Ability), rule(Ability, _, cant_get(_)).
sought(Ability) :- narrow, minds_counter_bans, rule(Ability, _, cant_get(_)).

% 614.17d
heeds(Object, Key, Ability) :-
    task(replace(_)), entering(Object, _), ability(Object, Key, Ability), rule(Ability, self, cant_get(_)).
previewed(Context, Selector, Object) :-
    heeds(Context, _, Ability), rule(Ability, Selector, cant_get(_)), entering(Object, _).

% 614.17c: nothing else replaces it.
deferring :- attempted(_, put_counters(_, _, _), _), mentions(cant_get).
banned_counters(Event) :- event(Event, _, put_counters(Holder, Kind, _), _), under(Holder, cant_get((any; Kind)), _).
applicable(Event, ban, stay_off, none) :- banned_counters(Event).
:- picks(Event, Effect), banned_counters(Event), Effect != ban.
cancelled(Event) :- applies(Event, ban, stay_off, _).

% 614.17b
would_put(Use, Object, Kind) :- charged_part(Use, Object, put_counters(Kind, _)).
would_put(Use, Object, Kind) :- gives(Use, get_counters(Kind, _), _, Object).
would_put(Use, Object, "loyalty") :- loyalty_due(Use, Object, Change), Change > 0.
fault(Use, "614.17b", forbidden) :- would_put(Use, Object, Kind), under(Object, cant_get((any; Kind)), _).

% 122.5, 608.2d: a ban would also stop a move, rule out an option or fail an "if you do".
rests_on_counters :-
    instruction(_, may(_, (put_counters(_, _, _); enter_with(_, _)), Otherwise)), Otherwise != nothing.
rests_on_counters :- instruction(_, may(_, (then(put_counters(_, _, _), _); then(enter_with(_, _), _)), _)).
rests_on_counters :- running(_, then(put_counters(Holder, _, _), if(count(and(Holder, _)), _, _))).
rests_on_counters :- instruction(_, together(remove_counters(_, _, _), put_counters(_, _, _))).
rests_on_counters :- instruction(_, shift_counters(_, Taker, _, _, _)), Taker != none.
refuse("moving counters, or a choice that rests on putting them, while an effect forbids some counters") :-
    rests_on_counters, active(_, _, Ability), rule(Ability, _, cant_get(_)).
