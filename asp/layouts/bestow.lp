% Bestow (702.103): the form that is an Aura lasts only while it has something to enchant.
% Reads: task unbestow(Spell), checking/0. Derives: takes_form/2.

bestowed_aura(Object) :- card(Object, Form), bestowed(Form).

% 702.103e
then(0, unbestow(Spell)) :- all_pass, uppermost(Spell), bestowed_aura(Spell).
aims(Spell, Ability) :- task(unbestow(Spell)), spell_text(Spell, Ability).
unbestowed(Spell) :-
    task(unbestow(Spell)), bound(Spell, target(Slot), Target), not can_target(Spell, _, Slot, Target).
remove(bound(Spell, target(Slot), Target)) :- unbestowed(Spell), bound(Spell, target(Slot), Target).

% 702.103f
unbestowed(Object) :- checking, bestowed_aura(Object), permanent(Object), not well_attached(Object).
falls_off(Object, Host) :- checking, unbestowed(Object), attached(Object, Host).
unsettled :- checking, unbestowed(_).

takes_form(Object, Card) :- unbestowed(Object), really(Object, Card).
refuse("a copy of a bestowed spell that stops being an Aura") :- unbestowed(Object), not really(Object, _).
