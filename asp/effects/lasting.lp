% Effects and delayed triggers that outlive the spell or ability that made them (611.2, 603.7).
% Reads: the instruction start, ends/1, task aftermath. Derives: lasting/3 facts, and their removal.

starting(Context, Ability, Duration) :- instruction(Context, start(Ability, Duration)).
wants(Context, Reference) :- starting(Context, Ability, _), captures(Ability, Reference).
wants(Context, (you; self)) :- starting(Context, _, _).
wants(Context, Condition) :- starting(Context, _, as_long_as(Condition)).
wants(Context, Selector) :- starting(Context, Ability, _), modifies(Ability, Selector, _).

% 611.2b-c: it never starts if its duration is already over, or it has nothing to affect.
stillborn :- starting(Context, _, as_long_as(Condition)), not holds(Context, Condition).
stillborn :- starting(Context, _, as_long_as(_)), number_in(Context, lapsed, _).
stillborn :-
    starting(Context, Ability, _), modifies(Ability, Selector, _), not rule(Ability, _, _),
    #count { Object : meets(Context, Selector, Object), exists(Object) } = 0.
starts(Context, Ability, Duration) :- starting(Context, Ability, Duration), not stillborn.

% 114.4: an emblem's ability works like an effect that never ends.
wants(Context, Players) :- instruction(Context, emblem(Players, _)).
starts(Context, Ability, emblem) :- instruction(Context, emblem(_, Ability)).
add(controlled(new(effect), Player)) :- instruction(Context, emblem(Players, _)), meets(Context, Players, Player).

add(lasting(new(effect), Ability, Duration)) :- starts(_, Ability, Duration).
add(controlled(new(effect), Player)) :- spawns(Context, _), you(Context, Player), not starts(Context, _, emblem).
spawns(Context, Ability) :- starts(Context, Ability, _).
add(bound(new(effect), Reference, Thing)) :-
    spawns(Context, Ability), captures(Ability, Reference), binding(Context, Reference, Thing).
add(number(new(effect), x, Value)) :- spawns(Context, Ability), captures(Ability, x), number_in(Context, x, Value).
add(number(new(effect), Name, Value)) :-
    spawns(Context, Ability), captures(Ability, (var(Name); number(Name))), number_in(Context, Name, Value).
add(remembered(new(effect), Value)) :- spawns(Context, Ability), reads_choice(Ability), choice_in(Context, Value).
stamps(new(effect)) :- starts(_, Ability, _), order_matters(Ability, When), timing(When).
board_changes :- starts(_, Ability, _), modifies(Ability, _, _).

% Two effects that differ only in a source that neither reads are the same effect.
keeps_source(Context) :- starts(Context, Ability, _), says(Ability, (self; host; linked; trigger; replaces)).
keeps_source(Context) :- starts(Context, Ability, _), captures(Ability, self), says(Ability, (marked; partner)).
keeps_source(Context) :- starts(Context, _, as_long_as(_)).
add(source(new(effect), Object)) :- keeps_source(Context), this(Context, Object).

% 603.12: a reflexive trigger is a delayed one that triggers at once.
spawns(Context, Ability) :- instruction(Context, reflex(Ability)).
wants(Context, self) :- instruction(Context, reflex(_)).
keeps_source(Context) :- instruction(Context, reflex(_)).
add(stack_ability(new(effect), Ability)) :- instruction(_, reflex(Ability)).
add(waiting(new(effect))) :- instruction(_, reflex(_)).
refuse("a delayed trigger that has targets, and reads those of what made it") :-
    spawns(_, Ability), captures(Ability, target(_)), target(Ability, _, _, _, _).

remove(lasting(Effect, Ability, Duration)) :- ends(Effect), lasting(Effect, Ability, Duration).
remove(rank(Effect, time, Time)) :- ends(Effect), rank(Effect, time, Time).
board_changes :- ends(_).

wants(Effect, Condition) :- task(aftermath(_)), lasting(Effect, _, as_long_as(Condition)).
ends(Effect) :- task(aftermath(_)), lasting(Effect, _, as_long_as(Condition)), not holds(Effect, Condition).

% 610.3: what was exiled "until" comes back at once, under its owner's control.
acts(game, move(Card, battlefield(Owner), plain), 1) :-
    ends(Effect), lasting(Effect, Ability, _), rule(Ability, Reference, returns), bound(Effect, Reference, Card),
    object(Card, _, exile, Owner), not token(Card), not type(Card, instant), not type(Card, sorcery).

% 611.2e: an effect that says what a card enters as is already on it as it enters.
add(bound(Effect, Reference, new(Object))) :- carried(Effect, Reference, Object).
remove(bound(Effect, Reference, Object)) :- carried(Effect, Reference, Object).
carried(Effect, Reference, Object) :-
    enters(Object, _), lasting(Effect, Ability, _), follows(Ability), bound(Effect, Reference, Object).

% 611.2b: a duration can also end while the ability waits on the stack, and doesn't begin again.
awaits(Entity, Condition) :-
    task(aftermath(_)), stack_ability(Entity, Ability), says(Ability, as_long_as(Condition)), of_source(Condition).
% A condition on anything else may well be one that the ability itself is to bring about.
of_source(count(and(self, Rest))) :- says(_, as_long_as(count(and(self, Rest)))).
wants(Entity, Condition) :- awaits(Entity, Condition).
add(number(Entity, lapsed, 1)) :- awaits(Entity, Condition), not holds(Entity, Condition).

% An effect on objects that have all left their zones can never matter again (400.7).
fixed_on(Effect, Object) :-
    settled, lasting(Effect, Ability, _), modifies(Ability, Reference, _), bound(Effect, Reference, Object).
fixed_on(Effect, Object) :- settled, lasting(Effect, Ability, _), modifies(Ability, self, _), source(Effect, Object).
obsolete(Effect) :-
    fixed_on(Effect, _), lasting(Effect, Ability, _), not rule(Ability, _, _),
    not object(Object, _, _, _) : fixed_on(Effect, Object).
remove(lasting(Effect, Ability, Duration)) :- obsolete(Effect), lasting(Effect, Ability, Duration).
remove(rank(Effect, time, Time)) :- obsolete(Effect), rank(Effect, time, Time).
