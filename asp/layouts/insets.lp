% Cards with a spell in an inset frame: Adventures (715), Omens (720) and prepare spells (722).
% Reads: resolving/1, checking/0, cast_card/4. Derives: goes_elsewhere/1, may_play/2, may_cast/2 and the changes.

% 715.3d
resolves_as(Spell, Way) :- resolving(Spell), card(Spell, Face), face_way(Face, Way), not fails(Spell).
goes_elsewhere(Spell) :- resolves_as(Spell, (adventure; omen)).
then(2, do(Spell, then(move(self, exile, exiled), designate(var(exiled), on_an_adventure)))) :-
    resolves_as(Spell, adventure).
refuse("an Adventure that its owner didn't cast") :-
    resolves_as(Spell, adventure), controlled(Spell, _), not spell_copy(Spell).

focus(Card) :- task(play(_)), designated(Card, on_an_adventure).
may_play(Card, Owner) :- considering, designated(Card, on_an_adventure), object(Card, _, exile, Owner).
barred(Play, "715.3d", forbidden) :-
    using(Play, adventure), leave_of(Play, usual), play_source(Play, Card), designated(Card, on_an_adventure).

% 720.3d
then(2, do(Spell, then(move(self, top, none), shuffle(owner_of(self))))) :- resolves_as(Spell, omen).

% 722.3c. The copy is made and removed with the state-based actions, which is before anyone could cast it.
add(designated(new(Object), prepared)) :- enters(Object, _), designated(Object, prepared).
focus(Object) :- task(settle), designated(Object, prepared).
focus(Copy) :- task((settle; play(_))), bound(Copy, var(prepared_by), _).
readies(Object, Spell, Player) :-
    checking, designated(Object, prepared), permanent(Object), card(Object, Card), prepare_spell(Card, Spell),
    controller(Object, Player), not prepared_copy(_, Object, _, _).
readies(Object, Spell, Player) :-
    checking, designated(Object, prepared), permanent(Object), controller(Object, Player),
    prepared_copy(_, Object, Spell, _).
prepared_copy(Copy, Object, Spell, Player) :- bound(Copy, var(prepared_by), Object), object(Copy, Spell, exile, Player).
remove(object(Copy, Spell, exile, Player)) :-
    checking, prepared_copy(Copy, Object, Spell, Player), not readies(Object, Spell, Player).
copies_spell(new(prepared(Object)), Object, Spell, Player) :-
    readies(Object, Spell, Player), not prepared_copy(_, Object, Spell, Player).
add(object(Copy, Spell, exile, Player); spell_copy(Copy); bound(Copy, var(prepared_by), Object)) :-
    copies_spell(Copy, Object, Spell, Player).

may_cast(Copy, Player) :- considering, prepared_copy(Copy, _, _, Player).
add(spell_copy(new(played))) :- cast_card(Copy, _, _, _), prepared_copy(Copy, _, _, _).
remove(designated(Object, prepared)) :- cast_card(Copy, _, _, _), prepared_copy(Copy, Object, _, _).
