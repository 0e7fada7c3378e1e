% Why a play costs what it does (601.2f), and why that can or can't be paid (601.2g-h).
% Reads: tried/3, casting/total_cost.lp and mana/. Derives: remark/4, under the topics cost and verdict.

costed_play(Play, X, Count) :- explaining, proposed(Play, X, Count, _), not plays_land(Play, _).
answer(costs(X, Bill)) :- explaining, proposed(_, X, _, Bill).

listed_price(Play, Place, with_x(Times, bill(Generic, Mana, Life))) :-
    costed_play(Play, _, _), play_cost(Play, Place, Cost), price(Cost, Generic, Mana, Life),
    Times = #sum { Each : cost(Cost, x(Each)) }, has_mana(Cost) : Place != 0.
remark(cost, 20, "202.1", mana_cost_is(Object, Price)) :-
    listed_price(Play, 0, Price), tried(Play, Object, _), basis(Play, plain).
remark(cost, 20, "118.9", alternative_is(Object, Price)) :-
    listed_price(Play, 0, Price), tried(Play, Object, _), basis(Play, Basis), Basis != plain.
remark(cost, 20, "602.1a", ability_costs(Object, Price)) :-
    listed_price(Play, 0, Price), tried(Play, Object, _), activates(Play, _).
remark(cost, 20, "116.2", action_costs(Price)) :- listed_price(Play, 0, Price), special_play(Play, _, _, _).
remark(cost, 21, none, played_with(Name)) :- costed_play(Play, _, _), casts(Play, _), using(Play, Name).
remark(cost, at(22, Earlier, 0), "118.8", additional_is(Price)) :-
    listed_price(Play, Place, Price), Place != 0, Earlier = #count { Other : play_cost(Play, Other, _), Other < Place }.
remark(cost, 23, "107.3a", x_is(X)) :- costed_play(Play, X, _), has_x(Play).

% An effect, a rule of the game, or else an ability of the card itself.
repricing(Context, Source, How) :- costed_play(Play, _, Count), cost_change(Play, Count, Context, Source, How).
outside_source(from(Context, Key, Ability)) :- repricing(_, from(Context, Key, Ability), _).
outside_source(surcharge(Key)) :- repricing(_, surcharge(Key), _).
repriced(Context, Source, How) :- repricing(Context, Source, How), outside_source(Source).
repriced(Context, own_ability(Object, Key), How) :-
    repricing(Context, Key, How), not outside_source(Key), tried(_, Object, _).
remark(cost, 24, "601.2f", raises(Source, generic(Value))) :-
    repriced(Context, Source, more(Amount)), quantity(Context, Amount, Value), Value > 0.
remark(cost, 24, "903.8", raises(surcharge(commander), generic(Value))) :-
    repriced(Context, surcharge(commander), more(Amount)), quantity(Context, Amount, Value), Value > 0.
remark(cost, 24, "601.2f", raises(Source, some(Value, Type))) :-
    repriced(Context, Source, more_of(Type, Amount)), quantity(Context, Amount, Value), Value > 0.
remark(cost, 25, "601.2f", lowers(Source, generic(Value))) :-
    repriced(Context, Source, less(Amount)), quantity(Context, Amount, Value), Value > 0.
remark(cost, 25, "601.2f", lowers_to_one(Source, generic(Value))) :-
    repriced(Context, Source, less_to_one(Amount)), quantity(Context, Amount, Value), Value > 0.
remark(cost, 25, "118.7", lowers(Source, some(Value, Type))) :-
    repriced(Context, Source, (less_of(Type, Amount); less_only(Type, Amount))), quantity(Context, Amount, Value),
    Value > 0.
remark(cost, 25, "601.2f", discounted(generic(Size))) :-
    costed_play(Play, _, Size), shift(Play, Size, less, Size, discount), Size > 0.
remark(cost, 26, "118.7a", only_generic) :-
    costed_play(Play, X, Count), unfloored(Play, X, Count, Generic, _, _, _), Generic < 0,
    repriced(_, _, less(_)).
remark(cost, 27, "601.2f", sets_minimum(Source, Least)) :-
    repriced(_, Source, at_least(Least)), costed_play(Play, X, Count), unfloored(Play, X, Count, Generic, Short, _, _),
    Generic < Short, Short > 0.
remark(cost, 29, "601.2f", total_is(Bill)) :- costed_play(Play, _, _), proposed(Play, _, _, Bill).

% A verdict goes through the cost where that matters, and gives just the total where nothing changed it.
owes_mana :- costed_play(Play, _, _), proposed(Play, _, _, Bill), Bill != bill(0, mana(0, 0, 0, 0, 0, 0), 0).
cost_decides :- at_fault(cannot_pay).
cost_decides :- faultless, owes_mana.
cost_decides :- faultless, repriced(_, _, _).
intricate_cost :- repriced(_, _, _).
intricate_cost :- costed_play(Play, _, _), has_x(Play).
intricate_cost :- costed_play(Play, _, _), casts(Play, _), using(Play, _).
remark(verdict, Order, Rule, Statement) :- remark(cost, Order, Rule, Statement), cost_decides, intricate_cost.
remark(verdict, 29, "601.2f", costs_in_all(Object, Bill)) :-
    cost_decides, not intricate_cost, proposed(_, _, _, Bill), tried(_, Object, _).
remark(verdict, 30, "601.2h", can_pay(Player)) :- faultless, owes_mana, payer(Player).

short_of_mana(Player) :- at_fault(cannot_pay), payer(Player).
payment_short(too_little_mana(Player, at_most(Most))) :-
    short_of_mana(Player), proposed(Play, _, _, bill(Generic, mana(W, U, B, R, G, C), _)), means(Play, Most),
    Generic + W + U + B + R + G + C > Most.
obtainable(Player, Type) :- short_of_mana(Player), pool(Player, Type, _).
obtainable(Player, Type) :- short_of_mana(Player), limited_pool(Effect, _, Player), held_mana(Effect, Type, _).
obtainable(Player, Type) :-
    short_of_mana(Player), available(Source, Player, _), yield(Source, _, Total), amount(Total, Type, _).
payment_short(cant_make(Player, symbol(Type))) :-
    short_of_mana(Player), claim(Type, Count, _), Count > 0, Type != any, not obtainable(Player, Type),
    not aided(_, _, _, _), obtainable(Player, _).
remark(verdict, 30, "601.2h", Statement) :- payment_short(Statement).
remark(verdict, 30, "601.2h", no_payment(Player)) :- short_of_mana(Player), not payment_short(_).
worded(cannot_pay) :- short_of_mana(_).

% The sources that might have helped.
idle_source(Object, Ability, Cost) :- short_of_mana(Player), mana_source(maker(Object, Ability, _), _, Player, Cost).
remark(verdict, 31, "602.5", cant_be_activated(Object, Source)) :-
    idle_source(Object, _, _), under(Object, cant_activate, Source).
remark(verdict, 31, "302.6", too_new(Object)) :-
    idle_source(Object, _, Cost), cost(Cost, tap), not tapped(Object), summoning_sick(Object).
remark(verdict, 31, "106.6", restricted_mana(Context)) :-
    short_of_mana(Player), origin(Context, Ability), you(Context, Player), not may_spend(Context, Ability),
    not tapped(Context).
remark(verdict, 32, "106.12b", changes_mana_of(Effect, Object)) :-
    idle_source(Object, Ability, _), alters(Effect, _, maker(Object, Ability, _)).
remark(verdict, 32, "305.7", retyped_by(Object, Source)) :-
    idle_source(Object, _, _), change(Object, clear_subtypes(land), _, Source).
remark(verdict, 33, "107.5", already_tapped(Object)) :- idle_source(Object, _, Cost), cost(Cost, tap), tapped(Object).
