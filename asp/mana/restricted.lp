% Mana that carries something with it (106.6): a restriction, an effect on what it pays for, or a longer life.
% In a pool it is a lasting effect of the ability that says so, which holds a number for each type.
% Reads: the facts of marked/1, and the payment. Derives: what that mana may pay for, and what is left of it.

restricted(Ability) :- spend_only(Ability, _).
restricted(Ability) :- spend_to_activate(Ability, _).
marked(Ability) :- restricted(Ability).
marked(Ability) :- when_spent(Ability, _, _).
marked(Ability) :- mana_lasts(Ability, _).

limited_use(Use, Object, Ability) :-
    activation(Use, maker(Object, Ability, Way)), marked(Ability), not set_apart(maker(Object, Ability, Way)).
limited_pool(Effect, Ability, Player) :-
    may_pay(Player), lasting(Effect, Ability, end_of_step), controlled(Effect, Player).
held_mana(Effect, Type, Count) :- limited_pool(Effect, _, _), number(Effect, Type, Count), mana_type(Type).

% origin(Context, Ability): where the marks are read. comes_from/3 gives it for a cause of mana in a payment.
origin(Object, Ability) :- spendable(maker(Object, Ability, _)), marked(Ability).
origin(Effect, Ability) :- limited_pool(Effect, Ability, _).
comes_from(Use, Object, Ability) :- limited_use(Use, Object, Ability).
comes_from(Effect, Effect, Ability) :- limited_pool(Effect, Ability, _).
restricted_cause(Cause) :- comes_from(Cause, _, _).

wants(Context, Spells) :- origin(Context, Ability), spend_only(Ability, Spells).
wants(Context, Sources) :- origin(Context, Ability), spend_to_activate(Ability, Sources).
unbound(Context, Ability) :- origin(Context, Ability), not restricted(Ability).
off_stack(Context, Ability) :- origin(Context, Ability), spend_off_stack(Ability).
may_spend(Context, Ability) :- unbound(Context, Ability).
may_spend(Context, Ability) :- origin(Context, Ability), gathering(_).
may_spend(Context, Ability) :-
    origin(Context, Ability), spend_only(Ability, Spells), proposal(Play), casts(Play, Spell),
    meets(Context, Spells, Spell), not hangs_on_x(Play, Ability).
may_spend(Context, Ability) :-
    origin(Context, Ability), spend_to_activate(Ability, Sources), proposal(Play), activates(Play, _),
    this(Play, Source), meets(Context, Sources, Source).
% 702.33d: a spell is kicked from the moment that its caster says so.
allows(Ability, Spells) :- origin(_, Ability), spend_only(Ability, Spells), says(Ability, paid_for).
allows(Ability, (One; Other)) :- allows(Ability, or(One, Other)).
may_spend(Context, Ability) :-
    origin(Context, Ability), allows(Ability, paid_for(Name)), proposal(Play), casts(Play, _), using(Play, Name).
refuse("mana that reads how a spell is paid for, and more") :-
    origin(_, Ability), says(Ability, paid_for), not allows(Ability, paid_for(_)).
may_spend(Context, Ability) :- off_stack(Context, Ability), not casting_now.
casting_now :- proposal(Play), casts(Play, _).

% It may also pay for a mana ability on the way, and if that is all that it may do, it goes on nothing else.
feeds(Cause, Use) :- comes_from(Cause, Context, Ability), costed(Use), Cause != Use, unbound(Context, Ability).
feeds(Cause, Use) :- comes_from(Cause, Context, Ability), costed(Use), Cause != Use, off_stack(Context, Ability).
feeds(Cause, Use) :-
    comes_from(Cause, Context, Ability), costed(Use), Cause != Use, spend_to_activate(Ability, Sources),
    activation(Use, maker(Source, _, _)), meets(Context, Sources, Source).
usable_mana(Cause) :- comes_from(Cause, Context, Ability), may_spend(Context, Ability).
usable_mana(Cause) :- feeds(Cause, Use), uses(Use).
only_feeds(Cause) :- feeds(Cause, _), comes_from(Cause, Context, Ability), not may_spend(Context, Ability).
:- only_feeds(_), mana_type(Type),
   #sum { Count, Cause : limited(Cause, Type, Count), only_feeds(Cause);
          -Count, Cause, kept : unspent(Cause, Type, Count), only_feeds(Cause);
          -Count, Use, Part : drain(Type, Count, Use, Part), feeds(Cause, Use), only_feeds(Cause) } > 0.
% The accounts can't tell what such a payment could do without, so the driver's comparison decides.
needed(Use) :- uses(Use), only_feeds(Cause), limited(Cause, _, _).
{ unspent(Cause, Type, 1..Count) } 1 :- not paying, only_feeds(Cause), limited(Cause, Type, Count).
entry((Type; any), -Count, aside(Cause), Type) :- not paying, unspent(Cause, Type, Count), feeds(Cause, _).

:- uses(Use), limited_use(Use, _, _), not usable_mana(Use).
limited(Use, Type, Count) :- limited_use(Use, _, _), supplies(Use, Type, Count).
limited(Effect, Type, Count) :-
    held_mana(Effect, Type, Count), limited_pool(Effect, _, Player), payer(Player), usable_mana(Effect).
flow(Type, Count, Effect) :- limited(Effect, Type, Count), limited_pool(Effect, _, _).
entry(any, Count, Effect, Type) :- limited(Effect, Type, Count), limited_pool(Effect, _, _).
potential(Player, held(Effect, Type), Count) :- held_mana(Effect, Type, Count), limited_pool(Effect, _, Player).
spare(Type, Count, Effect) :- held_mana(Effect, Type, Count).

% What is left over keeps its marks.
{ unspent(Cause, Type, 1..Count) } 1 :- paying, limited(Cause, Type, Count).
:- paying, unspent(_, Type, _), #sum { Count, Cause : unspent(Cause, Type, Count); -Count : left(Type, Count) } > 0.
:- left(Type, Count), limited(_, Type, _),
   #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag), Cause != play, not restricted_cause(Cause), Change > 0;
          Change, Cause, Tag : entry(Type, Change, Cause, Tag), Cause != play, Change < 0, not fed(Cause);
          Kept, Cause : unspent(Cause, Type, Kept) } < Count.
fed(Use) :- feeds(_, Use).
balance(Use, Type, -Count, Cause, kept) :- drain(Type, _, Use, _), earlier(Cause, Use), unspent(Cause, Type, Count).
adjust(pool(Player, Type), -Count, Cause) :- paying, unspent(Cause, Type, Count), payer(Player).
chosen(Player, keep_restricted_mana, some(Count, Type)) :- paying, unspent(_, Type, Count), payer(Player).
chosen(Player, keep_mana_of, Context) :- paying, unspent(Cause, _, _), comes_from(Cause, Context, _), payer(Player).

drawn_on(Effect) :- paying, limited(Effect, _, _), limited_pool(Effect, _, _).
remove(number(Effect, Type, Count)) :- drawn_on(Effect), held_mana(Effect, Type, Count).
add(number(Effect, Type, Count)) :- drawn_on(Effect), unspent(Effect, Type, Count).
ends(Effect) :- drawn_on(Effect), not unspent(Effect, _, _).

% floats(Cause, Player, Ability, Type, Count)
floats(Use, Player, Ability, Type, Count) :-
    paying, unspent(Use, Type, Count), limited_use(Use, _, Ability), payer(Player).
floats(direct, Player, Ability, Type, Count) :-
    direct_yield(Source, _, Total), Source = maker(_, Ability, _), marked(Ability), not set_apart(Source),
    amount(Total, Type, Count), announcer(Player).
floats(added(Player), Player, Ability, Type, Count) :-
    instruction(_, add_marked(_, _, Ability)), adds(Player, Amounts), amount(Amounts, Type, Count).
instruction(Context, add_mana(Players, Mana)) :- instruction(Context, add_marked(Players, Mana, _)).
adjust(pool(Player, Type), -Count, marked) :- floats((direct; added(_)), Player, _, Type, Count).

% Mana with the same marks is kept together, unless they read a choice made for its source.
batch(Cause, of(Player, Ability)) :- floats(Cause, Player, Ability, _, _), not reads_choice(Ability).
batch(Cause, Cause) :- floats(Cause, _, Ability, _, _), reads_choice(Ability).
add(lasting(new(mana(Batch)), Ability, end_of_step)) :- floats(Cause, _, Ability, _, _), batch(Cause, Batch).
add(controlled(new(mana(Batch)), Player)) :- floats(Cause, Player, _, _, _), batch(Cause, Batch).
adjust(number(new(mana(Batch)), Type), Count, Cause) :- floats(Cause, _, _, Type, Count), batch(Cause, Batch).
made_by(Use, Object) :- limited_use(Use, Object, _).
made_by(direct, Object) :- direct_yield(maker(Object, Ability, _), _, _), marked(Ability).
add(remembered(new(mana(Cause)), Value)) :-
    floats(Cause, _, Ability, _, _), made_by(Cause, Object), reads_choice(Ability), remembered(Object, Value).

% 106.6a: each mana that goes on such a spell has its effect, in a context whose `self` is the spell.
wants(Context, Spells) :- origin(Context, Ability), when_spent(Ability, Spells, _).
spent_marked(Cause, Type, 1..Count) :- limited(Cause, Type, Count), not unspent(Cause, Type, _).
spent_marked(Cause, Type, 1..Count - Kept) :- limited(Cause, Type, Count), unspent(Cause, Type, Kept).
sets_off(new(spent(Cause, Type, Each)), Instruction) :-
    making(Play), casts(Play, Spell), spent_marked(Cause, Type, Each), comes_from(Cause, Context, Ability),
    when_spent(Ability, Spells, Instruction), meets(Context, Spells, Spell).
then(20, do(Frame, Instruction)) :- sets_off(Frame, Instruction).
add(source(Frame, new(played))) :- sets_off(Frame, _).
add(controlled(Frame, Player)) :- sets_off(Frame, _), payer(Player).
purpose(Frame) :- comparing_efforts, sets_off(Frame, _).
needed(Use) :- sets_off(new(spent(Use, _, _)), _), uses(Use).
refuse("mana with an effect of its own that could also have paid for a mana ability") :-
    sets_off(new(spent(Cause, _, _)), _), feeds(Cause, Use), uses(Use).

% 500.5, 702.189a
outlasts(Ability) :- mana_lasts(Ability, end_of_turn), beginning(Step), Step != untap.
outlasts(Ability) :-
    mana_lasts(Ability, end_of_combat), beginning((attackers; blockers; first_strike_damage; damage; end_combat)).
ends(Effect) :- beginning(_), lasting(Effect, Ability, end_of_step), not outlasts(Ability).

refuse("restricted mana from an ability that uses the stack") :-
    text_of(_, Ability), marked(Ability), not says(Ability, add_marked).
refuse("an effect of mana that reads the mana value of a spell with X") :-
    origin(_, Ability), when_spent(Ability, _, _), says(Ability, mana_value), x_spell(Play), viable(Play).
