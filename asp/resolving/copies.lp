% Copies of spells and abilities (707.10), and new targets for either (115.7).
% Reads: the instructions copy and retarget; task copy(Context, Spell, Targets).
% Derives: the changes to the stack.

wants(Context, Spells) :- instruction(Context, copy(Spells, _)).
then(1, copy(Context, Spell, Targets)) :- instruction(Context, copy(Spells, Targets)), meets(Context, Spells, Spell).
most_copies(100).
wants(Context, (Spells; Amount)) :- instruction(Context, copies(Spells, Amount, _)).
too_large :-
    instruction(Context, copies(_, Amount, _)), quantity(Context, Amount, Count), most_copies(Most), Count > Most.
then(1..Count, copy(Context, Spell, Targets)) :-
    instruction(Context, copies(Spells, Amount, Targets)), meets(Context, Spells, Spell),
    quantity(Context, Amount, Count), most_copies(Most), Count <= Most.

% The original may have left the stack: it is copied as it last was.
original(Spell) :- task(copy(_, Spell, _)).
refuse("a copy of an ability that has left the stack") :-
    original(Ability), source(Ability, _), not stack_ability(Ability, _), not task(copy(_, _, redirect(_))).
wants(Context, you) :- task(copy(Context, _, _)).
copier(Player) :- task(copy(Context, _, _)), you(Context, Player), not named_copier(_).
copier(Player) :- named_copier(Player).
named_copier(Player) :- task(copy(with(_, copier, Player), _, _)).
wants(Context, (Players; Spells)) :- instruction(Context, copy_by(Players, Spells, _)).
then(1, copy(with(Context, copier, Player), Spell, Targets)) :-
    instruction(Context, copy_by(Players, Spells, Targets)), meets(Context, Players, Player), in_game(Player),
    meets(Context, Spells, Spell).

% Targets are judged for the copy's controller.
aims(copy_of(Spell), Ability) :- original(Spell), spell_text(Spell, Ability).
aims(copy_of(Entity), Ability) :- original(Entity), stack_ability(Entity, Ability).
you(copy_of(Spell), Player) :- original(Spell), copier(Player), not redirecting(_).
you(copy_of(Spell), Player) :- original(Spell), redirecting(_), controller(Spell, Player).
this(copy_of(Spell), Spell) :- original(Spell), card(Spell, _).
this(copy_of(Entity), Object) :- original(Entity), source(Entity, Object).
own_binding(copy_of(Spell), Reference, Thing) :- original(Spell), bound(Spell, Reference, Thing).
own_number(copy_of(Spell), Name, Value) :- original(Spell), number(Spell, Name, Value).
old_target(Slot, Target) :- original(Spell), bound(Spell, target(Slot), Target).
fair_target(Slot, Target) :- can_target(copy_of(_), _, Slot, Target).

copied(only) :- task(copy(_, _, (same; may_change))).
retargets(only, Slot, Target, Target) :- task(copy(_, _, same)), old_target(Slot, Target).

% 707.10c, 115.7d
choosing_targets :- task(copy(_, _, (may_change; redirect(_)))).
{ retargets(only, Slot, Old, Old); retargets(only, Slot, Old, New) : fair_target(Slot, New) } = 1 :-
    choosing_targets, old_target(Slot, Old).
:- choosing_targets, retargets(only, Slot, One, Target), retargets(only, Slot, Other, Target), One < Other.
:- retargets(only, Slot, _, Target), retargets(only, Earlier, _, Target), aims(copy_of(_), Ability),
   distinct(Ability, Slot, Earlier).
chosen(Player, target(Slot), Target) :- choosing_targets, copier(Player), retargets(_, Slot, _, Target).
role(Target, target(Slot)) :- choosing_targets, retargets(_, Slot, _, Target).

% 115.7a: "change the target" takes another if there is a legal one. 115.5: never the spell itself.
wants(Context, Spells) :- instruction(Context, retarget(Spells, _)).
then(1, copy(Context, Spell, redirect(How))) :-
    instruction(Context, retarget(Spells, How)), meets(Context, Spells, Spell), exists(Spell).
redirecting(Spell) :- task(copy(_, Spell, redirect(_))).
out_of_reach(copy_of(Spell), Spell) :- redirecting(Spell).
:- task(copy(_, _, redirect(must_change))), retargets(only, Slot, Old, Old), fair_target(Slot, New), New != Old.
redirected(Spell, Slot, Old, New) :- redirecting(Spell), retargets(only, Slot, Old, New), Old != New.
remove(bound(Spell, target(Slot), Old)) :- redirected(Spell, Slot, Old, _).
add(bound(Spell, target(Slot), New)) :- redirected(Spell, Slot, _, New).
remove(share(Spell, Slot, Old, Share)) :- redirected(Spell, Slot, Old, _), share(Spell, Slot, Old, Share).
add(share(Spell, Slot, New, Share)) :- redirected(Spell, Slot, Old, New), share(Spell, Slot, Old, Share).
occurs(targeted, New, Spell, 1) :- redirected(Spell, _, _, New), not old_target(_, New).

% 707.10d-e: no copy is made for what isn't a legal target everywhere.
wants(Context, Selector) :- task(copy(Context, _, each_of(Selector))).
copied(Target) :-
    task(copy(Context, _, each_of(Selector))), meets(Context, Selector, Target), exists(Target),
    fair_target(Slot, Target) : old_target(Slot, _).
retargets(Target, Slot, Old, Target) :- task(copy(_, _, each_of(_))), copied(Target), old_target(Slot, Old).

% Copies made together are a group whose order their controller settles as they resolve.
add(object(new(Copy), Card, stack, Player)) :- copied(Copy), original(Spell), card(Spell, Card), copier(Player).
add(rank(new(Copy), stack, Top + 1)) :- copied(Copy), top_rank(Top).
add(spell_copy(new(Copy))) :- copied(Copy), original(Spell), card(Spell, _).
add(stack_ability(new(Copy), Ability)) :- copied(Copy), original(Entity), stack_ability(Entity, Ability).
add(source(new(Copy), Object)) :- copied(Copy), original(Entity), source(Entity, Object).
add(controlled(new(Copy), Player)) :- copied(Copy), original(Entity), stack_ability(Entity, _), copier(Player).
add(bound(new(Copy), Role, Thing)) :-
    copied(Copy), original(Entity), bound(Entity, Role, Thing), Role = (subject; other).
add(number(new(Copy), Name, Value)) :-
    copied(Copy), original(Entity), stack_ability(Entity, _), number(Entity, Name, Value).
add(remembered(new(Copy), Value)) :-
    copied(Copy), original(Entity), stack_ability(Entity, _), remembered(Entity, Value).
add(bound(new(Copy), target(Slot), Target)) :- copied(Copy), retargets(Copy, Slot, _, Target).
add(share(new(Copy), Slot, Target, Share)) :-
    copied(Copy), retargets(Copy, Slot, Old, Target), original(Spell), share(Spell, Slot, Old, Share).
add(bound(new(Copy), var(Name), Thing)) :- copied(Copy), original(Spell), bound(Spell, var(Name), Thing).
add(number(new(Copy), x, X)) :- copied(Copy), original(Spell), number(Spell, x, X).
add(number(new(Copy), times(Name), Times)) :- copied(Copy), original(Spell), number(Spell, times(Name), Times).
add(paid(new(Copy), Name)) :- copied(Copy), original(Spell), paid(Spell, Name).
add(mode_chosen(new(Copy), Mode)) :- copied(Copy), original(Spell), mode_chosen(Spell, Mode).
occurs(targeted, Target, new(Copy), 1) :- copied(Copy), retargets(Copy, _, _, Target).
occurs(copies_spell, new(Copy), Player, 1) :- copied(Copy), original(Spell), card(Spell, _), copier(Player).
noted(copies_spell, Spell, Player, 1) :- occurs(copies_spell, Spell, Player, _), mentions(copies_spell).
board_changes :- copied(_).
