% Choosing modes, targets and their shares (601.2b-d), for a spell or for any ability.
% Reads: announces(Context, Ability), announced_x/1, announcer/1, announced_as/1.
% Derives: picks_mode/1, aim/2, illegal/2, and the record of the choices.

{ picks_mode(Mode) } :- announces(_, Ability), mode(Ability, Mode).
wants(Context, Condition) :- aims(Context, Ability), modes_if(Ability, Condition, _, _).
other_modes(Min, Max) :- announces(Context, Ability), modes_if(Ability, Condition, Min, Max), holds(Context, Condition).
mode_range(Min, Max) :- other_modes(Min, Max).
mode_range(Min, Max) :- announces(_, Ability), modes(Ability, Min, Max), not other_modes(_, _), not all_modes.
illegal("700.2", wrong_modes) :- mode_range(Min, Max), not Min <= #count { Mode : picks_mode(Mode) } <= Max.

% 700.2i
illegal("700.2i", wrong_modes) :-
    announces(_, Ability), most_worth(Ability, Most),
    #sum { Worth, Mode : picks_mode(Mode), mode_worth(Ability, Mode, Worth) } > Most.

% "One that hasn't been chosen": the source remembers, for the turn or for good.
fresh_pick(Object, Mode, When) :-
    announces(Context, Ability), fresh_modes(Ability, When), this(Context, Object), picks_mode(Mode).
illegal("700.2", mode_already_chosen) :- fresh_pick(Object, Mode, turn), used(Object, mode(Mode)).
illegal("700.2", mode_already_chosen) :- fresh_pick(Object, Mode, ever), number(Object, mode(Mode), _).
add(used(Object, mode(Mode))) :- announced_as(_), fresh_pick(Object, Mode, turn).
add(number(Object, mode(Mode), 1)) :- announced_as(_), fresh_pick(Object, Mode, ever).

enabled(mode(Mode)) :- picks_mode(Mode).
slot(Context, Ability, Slot) :-
    announces(Context, Ability), target(Ability, Slot, _, _, _), enabled(Choice) : target_if(Ability, Slot, Choice).
{ aim(Slot, Target) } :- slot(Context, Ability, Slot), can_target(Context, Ability, Slot, Target).

limits(Slot, Min, Max) :- slot(_, Ability, Slot), target(Ability, Slot, Min, Max, _).
too_few_targets :- limits(Slot, Min, _), Min != x, #count { Target : aim(Slot, Target) } < Min.
% X is inside each sum: with a bound for each of its values, the solver can take for ever to see that they agree.
too_few_targets :- limits(Slot, x, _), #sum { 1, Target : aim(Slot, Target); -X : announced_x(X) } < 0.
illegal("601.2c", too_few_targets) :- too_few_targets, not misaimed(_).
too_many_targets :- limits(Slot, _, Max), Max != x, Max != any, #count { Target : aim(Slot, Target) } > Max.
too_many_targets :- limits(Slot, _, x), #sum { 1, Target : aim(Slot, Target); -X : announced_x(X) } > 0.
:- too_many_targets.
illegal("115.3", same_target_twice) :-
    announces(_, Ability), distinct(Ability, Slot, Earlier), aim(Slot, Target), aim(Earlier, Target).

% 601.2d: each target gets at least 1.
to_divide(Slot, Amount) :- slot(_, Ability, Slot), divides(Ability, Slot, Amount), Amount != x.
to_divide(Slot, X) :- slot(_, Ability, Slot), divides(Ability, Slot, x), announced_x(X).
dividing(Slot) :- to_divide(Slot, _), not task(play(list)).
{ portion(Slot, Target, 1..Amount) } = 1 :- dividing(Slot), to_divide(Slot, Amount), aim(Slot, Target).
:- dividing(Slot), aim(Slot, _),
   #sum { Share, Target : portion(Slot, Target, Share); -Amount : to_divide(Slot, Amount) } != 0.
:- to_divide(Slot, _), #sum { 1, Target : aim(Slot, Target); -Amount : to_divide(Slot, Amount) } > 0.
:- to_divide(Slot, Amount), limits(Slot, x, _), announced_x(X), X > Amount.

role(Target, target(Slot)) :- aim(Slot, Target).
role(Target, portion(Slot, Share)) :- portion(Slot, Target, Share).

add(mode_chosen(Entity, Mode)) :- announced_as(Entity), picks_mode(Mode).
add(bound(Entity, target(Slot), Target)) :- announced_as(Entity), aim(Slot, Target).
add(share(Entity, Slot, Target, Share)) :- announced_as(Entity), portion(Slot, Target, Share).
occurs(targeted, Target, Entity, 1) :- announced_as(Entity), aim(_, Target).
chosen(Player, modes, Mode) :- announcer(Player), picks_mode(Mode).
chosen(Player, divide, share(Share, Target)) :- announcer(Player), portion(_, Target, Share).

% 700.13
wronged(Opponent) :- aim(_, Opponent), seat(Opponent, _).
wronged(Opponent) :- aim(_, Target), controller(Target, Opponent), zone(Target, (battlefield; stack; graveyard)).
wronged(Opponent) :- aim(_, Target), controller(Target, Opponent), stack_ability(Target, _).
occurs(does(crime), Player, none, 1) :-
    mentions(does(crime)), announced_as(_), announcer(Player), wronged(Opponent), Opponent != Player.
