% Properties of spells and abilities on the stack, and of their sources.
% Reads: wants/2. Derives: has/3, meets/3.

has(Context, activated_ability, Entity) :-
    wants(Context, activated_ability), stack_ability(Entity, Ability), activated(Ability, _).
has(Context, triggered_ability, Entity) :-
    wants(Context, triggered_ability), stack_ability(Entity, Ability), not activated(Ability, _).
wants(Context, Sources) :- wants(Context, from_source(Sources)).
meets(Context, from_source(Sources), Entity) :-
    wants(Context, from_source(Sources)), source(Entity, Object), meets(Context, Sources, Object).
has(Context, one_target, Entity) :-
    wants(Context, one_target), bound(Entity, target(_), _),
    #count { Slot, Target : bound(Entity, target(Slot), Target) } = 1.
has(Context, was_permanent, Object) :- wants(Context, was_permanent), permanent(Object).
has(Context, was_permanent, Object) :- wants(Context, was_permanent), former(Object, _, battlefield, _).
