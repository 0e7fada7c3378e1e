% Copies of spells (707.10).
% Reads: the instruction copy; task copy(Context, Spell, Targets). Derives: the new spells on the stack.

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
refuse("a copy of an ability") :- original(Ability), source(Ability, _).
wants(Context, you) :- task(copy(Context, _, _)).
copier(Player) :- task(copy(Context, _, _)), you(Context, Player).

% Targets are judged for the copy's controller.
aims(copy_of(Spell), Ability) :- original(Spell), spell_text(Spell, Ability).
you(copy_of(Spell), Player) :- original(Spell), copier(Player).
this(copy_of(Spell), Spell) :- original(Spell).
own_number(copy_of(Spell), Name, Value) :- original(Spell), number(Spell, Name, Value).
old_target(Slot, Target) :- original(Spell), bound(Spell, target(Slot), Target).
fair_target(Slot, Target) :- can_target(copy_of(_), _, Slot, Target).

copied(only) :- task(copy(_, _, (same; may_change))).
retargets(only, Slot, Target, Target) :- task(copy(_, _, same)), old_target(Slot, Target).

% 707.10c
{ retargets(only, Slot, Old, Old); retargets(only, Slot, Old, New) : fair_target(Slot, New) } = 1 :-
    task(copy(_, _, may_change)), old_target(Slot, Old).
:- task(copy(_, _, may_change)), retargets(only, Slot, One, Target), retargets(only, Slot, Other, Target), One < Other.
:- retargets(only, Slot, _, Target), retargets(only, Earlier, _, Target), aims(copy_of(_), Ability),
   distinct(Ability, Slot, Earlier).
chosen(Player, target(Slot), Target) :- task(copy(_, _, may_change)), copier(Player), retargets(_, Slot, _, Target).
role(Target, target(Slot)) :- task(copy(_, _, may_change)), retargets(_, Slot, _, Target).

% 707.10d-e: no copy is made for what isn't a legal target everywhere.
wants(Context, Selector) :- task(copy(Context, _, each_of(Selector))).
copied(Target) :-
    task(copy(Context, _, each_of(Selector))), meets(Context, Selector, Target), exists(Target),
    fair_target(Slot, Target) : old_target(Slot, _).
retargets(Target, Slot, Old, Target) :- task(copy(_, _, each_of(_))), copied(Target), old_target(Slot, Old).

% Copies made together are a group whose order their controller settles as they resolve.
add(object(new(Copy), Card, stack, Player)) :- copied(Copy), original(Spell), card(Spell, Card), copier(Player).
add(rank(new(Copy), stack, Top + 1)) :- copied(Copy), top_rank(Top).
add(spell_copy(new(Copy))) :- copied(Copy).
add(bound(new(Copy), target(Slot), Target)) :- retargets(Copy, Slot, _, Target).
add(share(new(Copy), Slot, Target, Share)) :-
    retargets(Copy, Slot, Old, Target), original(Spell), share(Spell, Slot, Old, Share).
add(bound(new(Copy), var(Name), Thing)) :- copied(Copy), original(Spell), bound(Spell, var(Name), Thing).
add(number(new(Copy), x, X)) :- copied(Copy), original(Spell), number(Spell, x, X).
add(number(new(Copy), times(Name), Times)) :- copied(Copy), original(Spell), number(Spell, times(Name), Times).
add(paid(new(Copy), Name)) :- copied(Copy), original(Spell), paid(Spell, Name).
add(mode_chosen(new(Copy), Mode)) :- copied(Copy), original(Spell), mode_chosen(Spell, Mode).
occurs(targeted, Target, new(Copy), 1) :- retargets(Copy, _, _, Target).
board_changes :- copied(_).
