% Mana that can be spent only on certain spells (106.6). In a pool it is a lasting effect of the ability that made
% it, which holds a number for each type.
% Reads: spend_only/2, and the payment. Derives: what that mana may pay for, and what is left of it.

limited_use(Use, Object, Ability) :- activation(Use, maker(Object, Ability, _)), spend_only(Ability, _).
limited_pool(Effect, Ability, Player) :-
    may_pay(Player), lasting(Effect, Ability, end_of_step), controlled(Effect, Player).
held_mana(Effect, Type, Count) :- limited_pool(Effect, _, _), number(Effect, Type, Count), mana_type(Type).

% origin(Context, Ability): where the restriction is read.
origin(Object, Ability) :- spendable(maker(Object, Ability, _)), spend_only(Ability, _).
origin(Effect, Ability) :- limited_pool(Effect, Ability, _).
wants(Context, Spells) :- origin(Context, Ability), spend_only(Ability, Spells).
may_spend(Context, Ability) :-
    origin(Context, Ability), spend_only(Ability, Spells), proposal(Play), casts(Play, Spell),
    meets(Context, Spells, Spell).
may_spend(Context, Ability) :- origin(Context, Ability), gathering(_).

:- uses(Use), limited_use(Use, Object, Ability), not may_spend(Object, Ability).
restricted_cause(Use) :- limited_use(Use, _, _).
restricted_cause(Effect) :- limited_pool(Effect, _, _).
limited(Use, Type, Count) :- limited_use(Use, _, _), supplies(Use, Type, Count).
limited(Effect, Type, Count) :-
    held_mana(Effect, Type, Count), limited_pool(Effect, Ability, Player), payer(Player), may_spend(Effect, Ability).
flow(Type, Count, Effect) :- limited(Effect, Type, Count), limited_pool(Effect, _, _).
entry(any, Count, Effect, Type) :- limited(Effect, Type, Count), limited_pool(Effect, _, _).
potential(Player, held(Effect, Type), Count) :- held_mana(Effect, Type, Count), limited_pool(Effect, _, Player).
spare(Type, Count, Effect) :- held_mana(Effect, Type, Count).

% What is left over keeps its restriction.
{ unspent(Cause, Type, 1..Count) } 1 :- paying, limited(Cause, Type, Count).
:- unspent(_, Type, _), #sum { Count, Cause : unspent(Cause, Type, Count); -Count : left(Type, Count) } > 0.
:- left(Type, Count), limited(_, Type, _),
   #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag), Cause != play, not restricted_cause(Cause);
          Kept, Cause : unspent(Cause, Type, Kept) } < Count.
adjust(pool(Player, Type), -Count, Cause) :- unspent(Cause, Type, Count), payer(Player).
chosen(Player, keep_restricted_mana, some(Count, Type)) :- unspent(_, Type, Count), payer(Player).

drawn_on(Effect) :- paying, limited(Effect, _, _), limited_pool(Effect, _, _).
remove(number(Effect, Type, Count)) :- drawn_on(Effect), held_mana(Effect, Type, Count).
add(number(Effect, Type, Count)) :- drawn_on(Effect), unspent(Effect, Type, Count).
ends(Effect) :- drawn_on(Effect), not unspent(Effect, _, _).

floats(Use, Object, Ability, Type, Count) :- unspent(Use, Type, Count), limited_use(Use, Object, Ability).
floats(direct, Object, Ability, Type, Count) :-
    direct_yield(maker(Object, Ability, _), _, Total), spend_only(Ability, _), amount(Total, Type, Count).
adjust(pool(Player, Type), -Count, direct) :- floats(direct, _, _, Type, Count), announcer(Player).
add(lasting(new(mana(Cause)), Ability, end_of_step)) :- floats(Cause, _, Ability, _, _).
add(controlled(new(mana(Cause)), Player)) :- floats(Cause, _, _, _, _), payer(Player).
add(number(new(mana(Cause)), Type, Count)) :- floats(Cause, _, _, Type, Count).
add(remembered(new(mana(Cause)), Value)) :-
    floats(Cause, Object, Ability, _, _), reads_choice(Ability), remembered(Object, Value).

% 500.5
ends(Effect) :- beginning(_), lasting(Effect, _, end_of_step).

refuse("restricted mana from an ability that uses the stack") :- text_of(_, Ability), spend_only(Ability, _).
refuse("a mana trigger on a source of restricted mana") :- echo(maker(_, Ability, _), _, _), spend_only(Ability, _).
refuse("restricted mana that reads the mana value of a spell with X") :-
    origin(_, Ability), says(Ability, mana_value), casts(Play, _), viable(Play), x_symbols(Play, Times), Times > 0.
