% Activating mana abilities in the course of a payment (601.2g, 605.3a).
% Reads: may_pay(Player), payer/1. Derives: activation(Use, Source), uses/2, supplies/3, capacity/2, before/2.

heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, cant_activate).
mana_source(maker(Object, Ability, Way), Key, Player, Cost) :-
    may_pay(Player), controller(Object, Player), present(Object, Key, Ability), mana_ability(Ability),
    activated(Ability, Cost), mana_way(Object, Ability, Way).
spendable(Source) :- mana_source(Source, _, _, _).
appraised(Source) :- spendable(Source).

wants(Object, Condition) :- mana_source(maker(Object, Ability, _), _, _, _), condition(Ability, Condition).
available(maker(Object, Ability, Way), Player, Cost) :-
    mana_source(maker(Object, Ability, Way), Key, Player, Cost), not unfit(maker(Object, Ability, Way)),
    not used(Object, key(Key)), not exhausted(Object, Key), not needs_priority(Ability),
    not under(Object, cant_activate, _), holds(Object, Condition) : condition(Ability, Condition);
    not tapped(Object) : cost(Cost, tap).

% 602.5d-e: it can't be activated in the course of a payment.
needs_priority(Ability) :- mana_source(maker(_, Ability, _), _, _, _), sorcery_timing(Ability).
needs_priority(Ability) :- mana_source(maker(_, Ability, _), _, _, _), instant_timing(Ability), not gathering(_).

% One without {T} or the like can be activated again, as often as its cost could be paid or the mana could help.
repeatable(Source, Player, Cost) :-
    mana_source(Source, _, Player, Cost), Source = maker(_, Ability, _), mana_again(Ability).
repeat_bound(Source, Held / Count) :-
    repeatable(Source, Player, Cost), cost(Cost, give(_, Count, Selector, _)), Count < all,
    Source = maker(Object, _, _),
    Held = #count { Thing : meets(Object, Selector, Thing), controller(Thing, Player) }.
repeat_bound(Source, Held / Count) :-
    repeatable(Source, _, Cost), cost(Cost, remove_counters(Kind, Amount)), Source = maker(Object, _, _),
    quantity(Object, Amount, Count), Count > 0, Held = #sum { Some : counters(Object, Kind, Some) }.
repeat_bound(Source, Life / Count) :-
    repeatable(Source, Player, Cost), cost(Cost, life(Amount)), Source = maker(Object, _, _),
    quantity(Object, Amount, Count), Count > 0, life_total(Player, Life).
gains(Source, W + U + B + R + G + C - Price) :-
    mana_source(Source, _, _, Cost), yield(Source, _, mana(W, U, B, R, G, C)), mana_in(Cost, Price).
mana_in(Cost, Generic + W + U + B + R + G + C) :- price(Cost, Generic, mana(W, U, B, R, G, C), _).
gainful(Source) :- repeatable(Source, _, _), gains(Source, Count), Count > 0.
repeat_bound(maker(Object, Ability, Way), 1) :- repeatable(maker(Object, Ability, Way), _, _), Way != plain.
refuse("a mana ability that can be repeated, and that reveals cards or moves counters for its cost") :-
    repeatable(Source, _, Cost), available(Source, _, _),
    cost(Cost, give((reveal; get_counters(_, _); lose_counters(_, _)), _, _, _)).
most_filterings(8).
refuse("a mana ability that can make any amount of mana") :-
    gainful(Source), available(Source, _, _), not repeat_bound(Source, _).
too_large :-
    owes(bill(_, mana(W, U, B, R, G, C), _)), repeatable(Source, _, _), not gainful(Source), most_filterings(Most),
    W + U + B + R + G + C > Most.
refuse("a permanent with mana abilities that both tap and untap it") :-
    mana_source(maker(Object, _, _), _, _, One), cost(One, untap),
    mana_source(maker(Object, _, _), _, _, Other), cost(Other, tap).

refuse("a mana ability that untaps another source of mana") :-
    can_give(Use, give(untap, _, _, _), Object), activation(Use, _), use_payer(Use, Player),
    mana_source(maker(Object, _, _), _, Player, _).

activation(use(Source, 1), Source) :- available(Source, _, _), not repeatable(Source, _, _).
repeats(Source, Most) :-
    available(Source, _, _), repeat_bound(Source, Most), Other >= Most : repeat_bound(Source, Other).
activation(use(Source, 1..Most), Source) :- gainful(Source), repeats(Source, Most).

% A filter adds no mana, and needs some of its own each time.
activation(use(Source, Place), Source) :-
    available(Source, Player, Cost), repeatable(Source, _, _), not gainful(Source), most_filterings(Most),
    Place = 1..Most, mana_in(Cost, Price), capacity(Player, Mana), Place * Price <= Mana,
    Place <= Bound : repeats(Source, Bound).
may_charge(Object, Cost) :- mana_source(maker(Object, _, _), _, _, Cost).
activation_cost(Use, Cost) :- activation(Use, Source), available(Source, _, Cost).
use_payer(Use, Player) :- activation(Use, Source), available(Source, Player, _).
charged_in(Use, Object, Cost) :- activation_cost(Use, Cost), activation(Use, maker(Object, _, _)).

% The most that a player could have, counting each permanent's {T} once.
potential(Player, tap(Object), Count) :-
    available(Source, Player, Cost), cost(Cost, tap), Source = maker(Object, _, _), gains(Source, Count), Count > 0.
potential(Player, Source, Count) :-
    available(Source, Player, Cost), not cost(Cost, tap), not repeatable(Source, _, _), gains(Source, Count), Count > 0.
potential(Player, Source, Count * Most) :-
    available(Source, Player, _), repeats(Source, Most), gains(Source, Count), Count > 0.
outdone(Slot, Count) :- potential(_, Slot, Count), potential(_, Slot, More), More > Count.
capacity(Player, Most) :-
    may_pay(Player),
    Most = #sum { Count, Type : pool(Player, Type, Count);
                  Count, Slot : potential(Player, Slot, Count), not outdone(Slot, Count) }.

counted(Total) :- yield(_, _, Total).
{ activates_for(Use, Own, Total) : yield(Source, Own, Total) } 1 :-
    activation(Use, Source), use_payer(Use, Player), payer(Player).
uses(Use) :- activates_for(Use, _, _).
supplies(Use, Type, Count) :- activates_for(Use, _, Total), amount(Total, Type, Count).
charges(Use, Cost) :- uses(Use), activation_cost(Use, Cost).
way_taken(Use, Way) :- uses(Use), activation(Use, maker(_, _, Way)), Way != plain.
way_taken(Play, Way) :- direct_yield(maker(_, _, Way), _, _), Way != plain, proposal(Play).
:- way_taken(Use, given(Variable, Thing)), not gives(Use, _, Variable, Thing).
:- way_taken(Play, removed(X)), proposal(Play), not announced_x(X).
amount_due(Use, x, X) :- activation(Use, maker(_, _, removed(X))).
:- uses(use(Source, Place)), Place > 1, not uses(use(Source, Place - 1)).
:- uses(Use), activation(Use, Source), proposal(Play), direct_source(Play, Source), Source = maker(_, Ability, _),
   once_each_turn(Ability).
role(Object, tapped_for(Ability, Place, Total)) :- activates_for(use(maker(Object, Ability, _), Place), _, Total).

% Activations that cost mana or use up other objects go in some order; all others can go first.
costed(Use) :- activation(Use, maker(_, Ability, _)), mana_for_mana(Ability).
ordered(Use) :- costed(Use).
ordered(Use) :- activation_cost(Use, Cost), cost(Cost, give(Verb, _, Selector, _)), using_up(Verb), Selector != self.
{ before(One, Other); before(Other, One) } = 1 :- ordered(One), ordered(Other), One < Other, uses(One), uses(Other).
:- before(One, Two), before(Two, Three), before(Three, One).
:- before(use(Source, Later), use(Source, Place)), Place < Later.
:- consumes(Use, Object), before(Use, use(maker(Object, _, _), _)).
% 601.2g-h: what a mana ability used up is no longer there for the rest of the cost.
used_up_for_mana(Object) :- consumes(Use, Object), activation(Use, _).
:- used_up_for_mana(Object), charged_part(Play, Object, _), not activation(Play, _).
:- used_up_for_mana(Object), gives(Play, _, _, Object), not activation(Play, _).
:- consumes(Use, Object), tapping(Other, Object), before(Use, Other).
ordered(Use) :-
    activation_cost(Use, Cost), cost(Cost, give(_, _, self, _)), activation(Use, maker(Object, _, _)),
    activation(Other, maker(Object, _, _)), costed(Other).

% Yields are those of the board as it stands. Where an earlier activation would change one, that isn't good enough.
relies_on(Source, Object) :- alters(from(Object, _, _), _, Source).
relies_on(Source, Object) :- echo(Source, _, from(Object, _, _)).
relies_on(maker(Context, Ability, plain), Object) :-
    spendable(maker(Context, Ability, plain)),
    wants(Context, (count(Selector); total(_, Selector); greatest(_, Selector))),
    says(Ability, (count; total; greatest)), meets(Context, Selector, Object).
leans_on(maker(Context, Ability, Way), Object) :-
    spendable(maker(Context, Ability, Way)), meets(Context, Selector, Object),
    wants_palette(Context, (colors_of(Selector); types_produced_by(Selector); colors_produced_by(Selector))).
leans_on(Source, Object) :- relies_on(Source, Object).
leans_on(maker(Context, Ability, Way), Object) :-
    spendable(maker(Context, Ability, Way)), change(Context, _, _, from(Object, _, _)).
entangled :- before(First, Use), consumes(First, Object), activation(Use, Source), leans_on(Source, Object).
entangled :-
    ordered(Use), uses(Use), activation(Use, Source), leans_on(Source, Object), consumes(First, Object),
    activation(First, _), not ordered(First).
entangled :-
    paying, uses(Use), activation(Use, Source), relies_on(Source, Object), consumes(Other, Object),
    activation(Other, _), Other != Use.
refuse("a payment in which one mana ability removes something that another's mana depends on") :- entangled.

resolved_for_mana(Place, Source, Own) :- paying, activates_for(use(Source, Place), Own, _).
add(used(Object, key(Key))) :-
    paying, uses(use(maker(Object, Ability, _), _)), once_each_turn(Ability), present(Object, Key, Ability).
add(number(Object, activated(Key), 1)) :-
    paying, uses(use(maker(Object, Ability, _), _)), once_only_ever(Ability), present(Object, Key, Ability).

% Which colour a plain {T} made shows only in the mana that is left, so it isn't a choice of its own.
plain_tap(Ability) :-
    taps_for_mana(Ability), not rider(Ability, _), Part = tap : activated(Ability, Cost), cost(Cost, Part).
telling(Object) :- uses(use(maker(Object, Ability, _), _)), not plain_tap(Ability).
telling(Object) :- uses(use(maker(Object, _, _), _)), mentions(of_mana).
chosen(Player, pay, Object) :- paying, uses(use(maker(Object, _, _), _)), not telling(Object), payer(Player).
chosen(Player, pay, makes(Object, Total, Place)) :-
    paying, activates_for(use(maker(Object, _, _), Place), _, Total), telling(Object), payer(Player).
