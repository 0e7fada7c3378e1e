% Damage that is prevented, can't be, or is dealt elsewhere (614.9, 615).
% Reads: applies/4. Derives: resized/2, rewritten/3, prevented/2, swept/2.

% 615.12: such an effect still applies, and does all but prevent.
heeds(Context, Key, Ability) :-
    task(replace(_)), present(Context, Key, Ability), rule(Ability, _, (unpreventable; unpreventable_in_combat)).
unpreventable(Event) :- event(Event, _, damage(Source, _, _), _), under(Source, unpreventable, _).
unpreventable(Event) :- event(Event, _, damage(Source, _, combat_damage), _), under(Source, unpreventable_in_combat, _).
prevents(Event, Effect, How, About, Amount) :-
    applies(Event, Effect, How, About), event(Event, _, damage(_, _, _), Amount), not unpreventable(Event).

prevented(Event, Amount) :- prevents(Event, _, prevent, _, Amount).
prevented(Event, (Amount + Most - |Amount - Most|) / 2) :- prevents(Event, _, prevent(Most), _, Amount).
prevented(Event, (Amount + 1) / 2) :- prevents(Event, _, prevent_half, _, Amount).
prevented(Event, Amount - Kept) :- prevents(Event, _, prevent_all_but(Kept), _, Amount), Amount > Kept.
resized(Event, Amount - Less) :- prevented(Event, Less), event(Event, _, _, Amount).

% 615.7
wants(About, number(Name)) :- candidate(_, _, About, _, (shield(Name); redirect(_, Name))).
shielded(Event, Effect, Name, Size, Amount) :-
    prevents(Event, from(Effect, _, _), shield(Name), About, Amount), value(About, number(Name), Size).
prevented(Event, (Amount + Size - |Amount - Size|) / 2) :-
    shielded(Event, _, Name, Size, Amount), applies(Event, _, shield(Name), _).
adjust(number(Effect, Name), -Amount, 0) :- shielded(_, Effect, Name, Size, Amount), Size > Amount.
expires(Effect) :- shielded(_, Effect, _, Size, Amount), Size <= Amount.

% 615.8: one application covers all the damage of that moment.
scarce(from(Context, Key, Ability)) :- applicable(_, from(Context, Key, Ability), _, _), all_at_once(Ability).
swept(Other, from(Context, Key, Ability)) :-
    picks(_, from(Context, Key, Ability)), all_at_once(Ability), applicable(Other, from(Context, Key, Ability), _, _),
    not declines.

% 615.5: the rest of the effect follows the damage, and reads all that it applied to.
follow_up(Effect, about(Context, Subject, Other, Total), Instruction) :-
    picks(Event, Effect), applies(Event, Effect, _, about(Context, Subject, Other, _)), Effect = from(_, _, Ability),
    afterwards(Ability, Instruction), Total = #sum { Amount, Each : applies(Each, _, _, _), event(Each, _, _, Amount) }.
instructs(Event, Effect, About, 20, Instruction) :- picks(Event, Effect), follow_up(Effect, About, Instruction).
add(number(new(frame), prevented, Total)) :-
    follow_up(_, _, _), Total = #sum { Amount, Event : prevented(Event, Amount) }.

% 614.9: with nothing there that can be damaged, the effect does nothing.
wants(About, Reference) :- candidate(_, _, About, _, (redirect(Reference); redirect(Reference, _))).
detour_to(About, Reference, Recipient) :-
    candidate(_, _, About, _, (redirect(Reference); redirect(Reference, _))), refers(About, Reference, Recipient),
    can_be_damaged(Recipient).
idle(Event, Effect) :-
    matches(Event, Effect, (redirect(Reference); redirect(Reference, _)), About), not detour_to(About, Reference, _).
shielded(Event, Effect, Name, Size, Amount) :-
    applies(Event, from(Effect, _, _), redirect(_, Name), About), value(About, number(Name), Size),
    event(Event, _, _, Amount).
redirected(Event, Recipient, Amount) :-
    applies(Event, _, redirect(Reference), About), detour_to(About, Reference, Recipient), event(Event, _, _, Amount).
redirected(Event, Recipient, (Amount + Size - |Amount - Size|) / 2) :-
    applies(Event, _, redirect(Reference, _), About), detour_to(About, Reference, Recipient),
    shielded(Event, _, _, Size, Amount).
resized(Event, Amount - Moved) :- redirected(Event, _, Moved), event(Event, _, _, Amount).
add(pending(new(detour(Event)), Batch, Cause, damage(Source, Recipient, Kind), Moved)) :-
    redirected(Event, Recipient, Moved), pending(Event, Batch, Cause, damage(Source, _, Kind), _).
add(applied(new(detour(Event)), Effect)) :- redirected(Event, _, _), applied(Event, Effect).
add(applied(new(detour(Event)), Effect)) :- redirected(Event, _, _), applies(Event, Effect, _, _).

% 609.7a: a permanent, a spell, or an object that an ability or a waiting effect still refers to.
wants(Context, (zone(battlefield); zone(stack))) :- wants(Context, damage_source).
possible_source(Object) :- wants(_, damage_source), zone(Object, (battlefield; stack)).
possible_source(Object) :- wants(_, damage_source), stack_ability(Ability, _), source(Ability, Object).
possible_source(Object) :-
    wants(_, damage_source), lasting(Effect, Ability, _), trigger(Ability, _), source(Effect, Object).
has(Context, damage_source, Object) :- wants(Context, damage_source), possible_source(Object).

% 615.13: one event for each effect and recipient, however many sources there are.
preventer(Context) :- picks(_, from(Context, _, _)).
preventer(Recipient) :- picks(Event, Rule), Rule = (protection; shield_counter), concerns(Event, Recipient).
saved(Context, Recipient) :- mentions(prevents), prevented(Event, _), concerns(Event, Recipient), preventer(Context).
remove(occurred(prevents, Context, Recipient, Old)) :-
    saved(Context, Recipient), occurred(prevents, Context, Recipient, Old).
occurs(prevents, Context, Recipient, Total) :-
    saved(Context, Recipient),
    Total = #sum { Amount, Event : prevented(Event, Amount), concerns(Event, Recipient);
                   Old : occurred(prevents, Context, Recipient, Old) }.
noted(prevents, Context, Recipient, Amount) :- occurs(prevents, Context, Recipient, Amount), Amount > 0.
