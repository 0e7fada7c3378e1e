% Which replacement or prevention effect applies next, in every order (614, 615, 616).
% Reads: task replace(Batch), pending/5. Derives: applies(Event, Effect, How, Context), or performs/3 when none is left.

event(Event, Cause, Action, Amount) :- task(replace(Batch)), pending(Event, Batch, Cause, Action, Amount).
considered(Action) :- event(_, _, Action, _).

% 614.12: an entering permanent's own abilities apply to it alone.
replacer(Context, Key, Ability) :- task(replace(_)), present(Context, Key, Ability), replaces(Ability, _, _).
replacer(Object, Key, Ability) :-
    event(_, _, move(Object, battlefield(_), _), _), ability(Object, Key, Ability),
    replaces(Ability, would(enters, self, _), _).

% 614.5: each effect gets one chance at an event, and at the events that replace it.
spent(Event, Effect) :- applied(Event, Effect).
spent(Event, Effect) :- event(Event, Cause, _, _), applied(Cause, Effect).

candidate(Event, from(Context, Key, Ability), about(Context, Subject, Other, Amount), would(Kind, Subjects, Others),
       How) :-
    replacer(Context, Key, Ability), replaces(Ability, would(Kind, Subjects, Others), How),
    event(Event, Cause, Action, Amount), aspect(Action, Kind, Subject, Other),
    Cause != no_effect : effects_only(Ability);
    not spent(Event, from(Context, Key, Ability)).

wants(Context, (Subjects; Others)) :- candidate(_, from(Context, _, _), _, would(_, Subjects, Others), _).
previewed(Context, Subjects, Object) :-
    candidate(_, from(Context, _, _), about(_, Object, _, _), would(_, Subjects, _), _), entering(Object, _).
wants(About, Condition) :- candidate(_, from(_, _, Ability), About, _, _), condition(Ability, Condition).
wants(About, Amount) :- candidate(_, _, About, _, (increase(Amount); with_counters(_, Amount))).

matches(Event, from(Context, Key, Ability), How, About) :-
    candidate(Event, from(Context, Key, Ability), About, would(_, Subjects, Others), How),
    About = about(Context, Subject, Other, _), meets(Context, Subjects, Subject), meets(Context, Others, Other),
    holds(About, Condition) : condition(Ability, Condition).

% 701.19c
heeds(Context, Key, Ability) :- task(replace(_)), present(Context, Key, Ability), rule(Ability, _, cant_be_regenerated).
unregenerable(Event) :- event(Event, _, move(_, _, destroyed(denied)), _).
unregenerable(Event) :- event(Event, _, move(Object, _, _), _), under(Object, cant_be_regenerated, _).
idle(Event, Effect) :- matches(Event, Effect, regenerate, _), unregenerable(Event).

applicable(Event, Effect, How, About) :- matches(Event, Effect, How, About), not idle(Event, Effect).

% 702.16e
minds_protection :- event(_, _, damage(_, _, _), _).
applicable(Event, protection, prevent, none) :-
    event(Event, _, damage(Source, Object, _), _), protected(Object, Source), not spent(Event, protection).

% 306.5b
applicable(Event, loyalty, with_counters("loyalty", Loyalty), none) :-
    event(Event, _, move(Object, battlefield(_), _), _), type(Object, planeswalker),
    card(Object, Card), printed_loyalty(Card, Loyalty), not spent(Event, loyalty).

% 122.6a
applicable(Event, instruction, with_counters(Kind, Count), none) :-
    event(Event, _, move(Object, battlefield(_), _), _), arrival(Object, with_counters(Kind, Count)),
    not spent(Event, instruction).

% 303.4f
homeless(Event, Aura) :-
    event(Event, _, move(Aura, battlefield(_), _), _), subtype(Aura, aura), not arrival(Aura, attached(_)).
placing(Aura) :- homeless(_, Aura).
applicable(Event, aura, find_host, none) :- homeless(Event, _).

% 616.1: the affected player, or the affected object's controller, chooses; players go in turn order.
concerns(Event, Recipient) :- event(Event, _, damage(_, Recipient, _), _).
concerns(Event, Subject) :- event(Event, _, Action, _), aspect(Action, _, Subject, _), not combatant(Action).
combatant(damage(Source, Recipient, Kind)) :- considered(damage(Source, Recipient, Kind)).
decider(Event, Player) :- concerns(Event, Player), seat(Player, _).
decider(Event, Player) :- concerns(Event, Object), controller(Object, Player).

queued(Event, at(Place, Event)) :- applicable(Event, _, _, _), decider(Event, Player), turn_order(Player, Place).
open_event(Event) :- queued(Event, Place), Other >= Place : queued(_, Other).

% 615.7: which of several events uses up a shield is a choice too; and counters join in a permanent's entering.
scarce(Effect) :- applicable(_, Effect, (shield(_); redirect(_, _)), _).
scarce(from(Context, Key, Ability)) :- applicable(_, from(Context, Key, Ability), _, _), used_up(Ability).
open_event(Other) :-
    open_event(Event), applicable(Event, Effect, _, _), scarce(Effect), applicable(Other, Effect, _, _).
open_event(Other) :-
    open_event(Event), concerns(Event, Object), entering(Object, _), concerns(Other, Object), queued(Other, _).

{ picks(Event, Effect) : open_event(Event), applicable(Event, Effect, _, _) } = 1 :- queued(_, _).

% 616.1c: becoming a copy comes first.
copying(Event, from(Context, Key, Ability)) :-
    applicable(Event, from(Context, Key, Ability), _, _), says(Ability, enter_as).
:- picks(Event, Effect), copying(Event, _), not copying(Event, Effect).

% An effect that says "may" has had its chance once it is turned down.
may_decline(Player) :- picks(Event, from(Context, _, Ability)), optional(Ability), you(Context, Player).
{ declines } :- may_decline(_).
chosen(Player, may, no) :- may_decline(Player), declines.
chosen(Player, may, yes) :- may_decline(Player), not declines.

swept(Event, Effect) :- picks(Event, Effect).
applies(Event, Effect, How, About) :- swept(Event, Effect), applicable(Event, Effect, How, About), not declines.

chosen(Player, apply, Source) :- picks(Event, from(Source, _, _)), decider(Event, Player).
chosen(Player, apply_ability, Key) :-
    picks(Event, from(Source, Key, _)), decider(Event, Player), applicable(Event, from(Source, Other, _), _, _),
    Other != Key.
chosen(Player, apply, Rule) :-
    picks(Event, Rule), Rule = (protection; loyalty; instruction; aura), decider(Event, Player).
chosen(Player, apply, to_damage_from(Source)) :-
    picks(Event, Effect), scarce(Effect), event(Event, _, damage(Source, _, _), _), decider(Event, Player).

add(applied(Event, Effect)) :- swept(Event, Effect).
then(9, replace(Batch)) :- task(replace(Batch)), queued(_, _).

% 616.1f: with nothing left to apply, the events happen.
performs(Cause, Action, Total) :-
    event(_, Cause, Action, _), not queued(_, _), Total = #sum { Amount, Event : event(Event, Cause, Action, Amount) }.
remove(pending(Event, Batch, Cause, Action, Amount)) :-
    task(replace(Batch)), pending(Event, Batch, Cause, Action, Amount), not queued(_, _).
board_changes :- task(replace(_)), not queued(_, _).
