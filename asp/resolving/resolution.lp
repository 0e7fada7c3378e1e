% The top of the stack resolves (608).
% Reads: task resolve(Entity). Derives: the tasks that carry out its instructions.

resolving(Entity) :- task(resolve(Entity)).
text_of(Entity, Ability) :- resolving(Entity), stack_ability(Entity, Ability).
text_of(Spell, Ability) :- resolving(Spell), spell_text(Spell, Ability).

% 608.2a
wants(Entity, Condition) :- text_of(Entity, Ability), trigger(Ability, _), condition(Ability, Condition).
fails(Entity) :-
    text_of(Entity, Ability), trigger(Ability, _), condition(Ability, Condition), not holds(Entity, Condition).

% 608.2b: an illegal target is no longer referred to, and with none left the whole does nothing.
aims(Entity, Ability) :- text_of(Entity, Ability).
aimed_at(Entity, Slot, Target) :-
    text_of(Entity, Ability), target(Ability, Slot, _, _, _), bound(Entity, target(Slot), Target).
still_legal(Entity, Slot, Target) :- aimed_at(Entity, Slot, Target), can_target(Entity, _, Slot, Target).
remove(bound(Entity, target(Slot), Target)) :- aimed_at(Entity, Slot, Target), not still_legal(Entity, Slot, Target).
fails(Entity) :- aimed_at(Entity, _, _), not still_legal(Entity, _, _).

% 608.3
permanent_spell(Spell) :- resolving(Spell), zone(Spell, stack), not type(Spell, instant), not type(Spell, sorcery).
becomes_permanent(Spell) :- permanent_spell(Spell), not fails(Spell).
arrives(Spell, attached(Host)) :- becomes_permanent(Spell), bound(Spell, target(_), Host).
acts(Spell, move(Spell, battlefield(Player), plain), 1) :- becomes_permanent(Spell), controller(Spell, Player).

% 702.109a and the like: what a permanent's way of being cast has in store for it.
then(85, do(new(Object), Instruction)) :-
    enters(Object, _), paid(Object, Name), card(Object, Card), printed_ability(Card, _, Ability),
    on_arrival(Ability, Name, Instruction).

% A keyword's own spell ability comes before or after the card's.
turn_of(Ability, 1) :- text_of(_, Ability), not spell_part(Ability, _).
turn_of(Ability, 0) :- text_of(_, Ability), spell_part(Ability, before).
turn_of(Ability, 2) :- text_of(_, Ability), spell_part(Ability, after).
then(Turn, do(Entity, Instruction)) :-
    text_of(Entity, Ability), turn_of(Ability, Turn), effect(Ability, Instruction), not fails(Entity).

% 608.2n. It gives up its place at once, so that what it puts on the stack goes above all the rest.
then(3, act(game, move(Spell, graveyard, plain), 1, 0)) :-
    resolving(Spell), zone(Spell, stack), not becomes_permanent(Spell), not diverted(Spell, _),
    not goes_elsewhere(Spell).
remove(rank(Entity, stack, Rank)) :- resolving(Entity), rank(Entity, stack, Rank).
ceases(Ability) :- resolving(Ability), stack_ability(Ability, _).

% 702.27a, 702.88a: a spell that resolves may go somewhere else instead.
divertible(Spell, move(self, hand, none)) :- resolving(Spell), paid(Spell, buyback), not fails(Spell).
diversion(Spell, Ability, Instruction) :-
    resolving(Spell), ability(Spell, _, Ability), after_resolving(Ability, Instruction).
wants(Spell, Condition) :- diversion(Spell, Ability, _), condition(Ability, Condition).
divertible(Spell, Instruction) :-
    diversion(Spell, Ability, Instruction), not fails(Spell), holds(Spell, Condition) : condition(Ability, Condition).
diverted(Spell, Instruction) :- divertible(Spell, Instruction), not gives_way(Spell).
then(3, do(Spell, Instruction)) :- diverted(Spell, Instruction).

% 616.1: if another effect would replace its going to the graveyard, its controller may apply that one first.
may_divert :- resolving(Spell), paid(Spell, buyback).
may_divert :- diversion(_, _, _).
sought(Ability) :- may_divert, replaces(Ability, would(to_graveyard, _, _), _).
heeds(Context, Key, Ability) :-
    may_divert, present(Context, Key, Ability), replaces(Ability, would(to_graveyard, _, _), _).
wants(Context, (Cards; Owners)) :-
    may_divert, heeds(Context, _, Ability), replaces(Ability, would(to_graveyard, Cards, Owners), _).
rivalled(Spell) :-
    divertible(Spell, _), active(Context, _, Ability), replaces(Ability, would(to_graveyard, Cards, Owners), _),
    meets(Context, Cards, Spell), owner(Spell, Owner), meets(Context, Owners, Owner).
{ gives_way(Spell) } :- rivalled(Spell).
chosen(Player, own_replacement_first, yes) :- rivalled(Spell), not gives_way(Spell), controller(Spell, Player).
chosen(Player, own_replacement_first, no) :- gives_way(Spell), controller(Spell, Player).
