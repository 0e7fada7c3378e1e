% What each kind of replacement or prevention effect does to an event (614, 615).
% Reads: applies(Event, Effect, How, Context). Derives: the changes to pending/5.

resized(Event, Amount * Factor) :- applies(Event, _, multiply(Factor), _), event(Event, _, _, Amount).
resized(Event, Amount - Less) :- applies(Event, _, decrease(Less), _), event(Event, _, _, Amount).
resized(Event, Amount / 2) :- applies(Event, _, halve, _), event(Event, _, _, Amount).
resized(Event, Amount + Extra) :-
    applies(Event, _, increase(More), About), quantity(About, More, Extra), event(Event, _, _, Amount).

too_large :- resized(_, Amount), largest_number(Largest), Amount > Largest.

expires(Effect) :- applies(_, from(Effect, _, Ability), _, _), used_up(Ability).
remove(lasting(Effect, Ability, Duration)) :- expires(Effect), lasting(Effect, Ability, Duration).

rewritten(Event, Action, Amount) :- resized(Event, Amount), Amount > 0, event(Event, _, Action, _).
withdrawn(Event) :- resized(Event, _).

destination(Destination) :- candidate(_, _, _, _, send(Destination)).
rewritten(Event, move(Object, Zone, Why), 1) :-
    applies(Event, _, send(Destination), _), event(Event, _, move(Object, _, Why), _), plain_zone(Destination, Zone).
add(arrival(Object, exiled_with(Source))) :-
    applies(Event, from(Source, _, _), send(linked_exile), _), event(Event, _, move(Object, _, _), _).
refuse("a replacement effect that puts an object onto the battlefield") :- applies(_, _, send(battlefield(_, _)), _).

withdrawn(Event) :- rewritten(Event, _, _).
withdrawn(Event) :- cancelled(Event).
remove(pending(Event, Batch, Cause, Action, Amount)) :- withdrawn(Event), pending(Event, Batch, Cause, Action, Amount).
add(pending(Event, Batch, Cause, Action, Amount)) :-
    rewritten(Event, Action, Amount), pending(Event, Batch, Cause, _, _).

stays(Object) :- cancelled(Event), event(Event, _, move(Object, _, _), _).
remove(arrival(Object, Manner)) :- stays(Object), arrival(Object, Manner).
remove(entering(Object, Player)) :- stays(Object), entering(Object, Player).

% 614.6, 614.12a: instructions run in a context of their own, after the other events or before this one.
cancelled(Event) :- applies(Event, _, instead(_), _).
instructs(Event, Effect, About, 20, Instruction) :-
    applies(Event, Effect, instead(Instruction), About), not instructs_first.

% 701.24g: a library is shuffled before cards that go to a place in it at the same time.
instructs_first :- picks(_, from(_, _, Ability)), says(Ability, shuffle).
instructs(Event, Effect, About, 1, Instruction) :- applies(Event, Effect, instead(Instruction), About), instructs_first.

instructs(Event, Effect, About, 1, Instruction) :- applies(Event, Effect, first(Instruction), About).
then(Order, do(new(frame), Instruction)) :- instructs(_, _, _, Order, Instruction).
add(acting_for(new(frame), About)) :- instructs(_, _, About, _, _).
add(applied(new(frame), Effect)) :- instructs(_, Effect, _, _, _).
add(applied(new(frame), Effect)) :- instructs(Event, _, _, _, _), spent(Event, Effect).

% 614.12a: the permanent doesn't enter after all.
wants(Context, self) :- instruction(Context, turn_away).
kept_out(Object) :- instruction(Context, turn_away), this(Context, Object).
stays(Object) :- kept_out(Object).
remove(pending(Event, Batch, Cause, move(Object, To, Why), 1)) :-
    kept_out(Object), pending(Event, Batch, Cause, move(Object, To, Why), 1).
then(20, act(game, move(Object, graveyard, plain), 1, 0)) :- kept_out(Object), not zone(Object, graveyard).

% 701.19a
regenerates(Event, Object) :- applies(Event, _, regenerate, _), event(Event, _, move(Object, _, _), _).
cancelled(Event) :- regenerates(Event, _).
remove(damage(Object, Damage)) :- regenerates(_, Object), damage(Object, Damage).
leaves_combat(Object) :- regenerates(_, Object).
then(20, do(game, tap(just(Object)))) :- regenerates(_, Object).

% 614.1c-d: how a permanent enters.
add(arrival(Object, tapped)) :- applies(Event, _, tapped, _), concerns(Event, Object).
remove(arrival(Object, tapped)) :- applies(Event, _, untapped, _), concerns(Event, Object).
enters_with(Object, Kind, Count) :-
    applies(Event, _, with_counters(Kind, Amount), About), quantity(About, Amount, Count), concerns(Event, Object).
enters_with(Object, Kind, Count) :- applies(Event, _, with_counters(Kind, Count), none), concerns(Event, Object).

% 122.6: all the counters of a kind that it enters with are one event.
entry_counters(Batch, put_counters(Object, Kind, Player), Count) :-
    enters_with(Object, Kind, Count), Count > 0, pending(_, Batch, _, move(Object, battlefield(Player), _), _).
adjust(pending(Event, Batch, Cause, Action), Count, 0) :-
    entry_counters(Batch, Action, Count), pending(Event, Batch, Cause, Action, _).
add(pending(new(Action), Batch, game, Action, Count)) :-
    entry_counters(Batch, Action, Count), not pending(_, Batch, _, Action, _).

% 303.4f-g
seeks_host(Event, Aura) :- applies(Event, _, find_host, _), homeless(Event, Aura).
% 303.4i: an effect that names the host allows no other.
fit_host(Aura, Host) :- seeks_host(_, Aura), can_attach(Aura, Host), Host = Named : arrival(Aura, onto(Named)).
{ host(Aura, Host) : fit_host(Aura, Host) } = 1 :- fit_host(Aura, _).
add(arrival(Aura, attached(Host))) :- host(Aura, Host).
chosen(Player, enchant, Host) :- host(Aura, Host), controller(Aura, Player).
role(Host, enchanted) :- host(_, Host).
turned_away(Event, Aura) :- seeks_host(Event, Aura), not fit_host(Aura, _).
cancelled(Event) :- turned_away(Event, _).
then(20, act(game, move(Object, graveyard, plain), 1, 0)) :- turned_away(_, Object), zone(Object, stack).
remove(object(Token, Card, nowhere, Owner)) :- stays(Token), object(Token, Card, nowhere, Owner).
