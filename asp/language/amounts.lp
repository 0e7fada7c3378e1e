% Amounts, and conditions, which are amounts that hold above 0.
% Reads: wants/2. Derives: value(Context, Amount, Number), holds/2, and quantity/3, which is never negative (107.1b).

holds(Context, Condition) :- value(Context, Condition, Value), Value > 0.
quantity(Context, Amount, (Value + |Value|) / 2) :- value(Context, Amount, Value).

value(Context, Amount, Value) :- simple_value(Context, Amount, Value).

wants(Context, Selector) :-
    wants(Context, (count(Selector); total(_, Selector); greatest(_, Selector); lowest(_, Selector);
                    kinds(_, Selector))).
measured(Stat) :- wants(_, (total(Stat, _); greatest(Stat, _); lowest(Stat, _))).

value(Context, count(Selector), Count) :-
    wants(Context, count(Selector)), Count = #count { Thing : meets(Context, Selector, Thing) }.
value(Context, total(Stat, Selector), Total) :-
    wants(Context, total(Stat, Selector)),
    Total = #sum { Size, Thing : meets(Context, Selector, Thing), measure(Thing, Stat, Size) }.

% Among none, each is 0.
sample(Context, Stat, Selector, Size) :-
    wants(Context, (greatest(Stat, Selector); lowest(Stat, Selector))), meets(Context, Selector, Thing),
    measure(Thing, Stat, Size).
value(Context, greatest(Stat, Selector), Most) :-
    wants(Context, greatest(Stat, Selector)),
    Most = #max { Size : sample(Context, Stat, Selector, Size); 0 : not sample(Context, Stat, Selector, _) }.
value(Context, lowest(Stat, Selector), Least) :-
    wants(Context, lowest(Stat, Selector)),
    Least = #min { Size : sample(Context, Stat, Selector, Size); 0 : not sample(Context, Stat, Selector, _) }.

kind(Object, colors, Color) :- wants(_, kinds(colors, _)), color(Object, Color).
kind(Object, card_types, Type) :- wants(_, kinds(card_types, _)), type(Object, Type).
kind(Object, basic_land_types, Type) :-
    wants(_, kinds(basic_land_types, _)), subtype(Object, Type), basic_land_type(Type, _, _).
value(Context, kinds(What, Selector), Count) :-
    wants(Context, kinds(What, Selector)),
    Count = #count { Kind : meets(Context, Selector, Object), kind(Object, What, Kind) }.

% 700.5
symbols(Cost, Color, Count, Color) :- cost(Cost, pips(Color, Count)).
symbols(Cost, (One; Other), 1, Place) :- cost(Cost, hybrid(Place, One, Other)).
value(Context, devotion(Color), Total) :-
    wants(Context, devotion(Color)), you(Context, Player),
    Total = #sum { Count, Object, Tag : permanent(Object), controller(Object, Player), card(Object, Card),
                                        mana_cost(Card, Cost), symbols(Cost, Color, Count, Tag),
                                        not costless(Object);
                   More, Object : added_devotion(Player, More, Object) }.

value(Context, times_this_turn(Event, Subjects, Others), Total) :-
    wants(Context, times_this_turn(Event, Subjects, Others)),
    Total = #sum { Amount, Subject, Other : happened(Event, Subject, Other, Amount),
                                            once_met(Context, Subjects, Subject), once_met(Context, Others, Other) }.

% Facts that are simply so, or not.
asked(Context, paid(Name)) :- wants(Context, paid(Name)).
asked(Context, chose(Mode)) :- wants(Context, chose(Mode)).
asked(Context, during(Step)) :- wants(Context, during(Step)).
asked(Context, was_cast) :- wants(Context, was_cast).
so(Context, paid(Name)) :- this(Context, Object), paid(Object, Name).
so(Context, was_cast) :- this(Context, Object), was_cast(Object).
so(Context, chose(Mode)) :- mode_chosen(Context, Mode).
so(Context, during(Step)) :- wants(Context, during(Step)), step(Step).
so(Context, Fact) :- parent(Context, Parent), so(Parent, Fact).
value(Context, Fact, 1) :- asked(Context, Fact), so(Context, Fact).
value(Context, Fact, 0) :- asked(Context, Fact), not so(Context, Fact).

operands(Context, plus(Left, Right), Left, Right) :- wants(Context, plus(Left, Right)).
operands(Context, minus(Left, Right), Left, Right) :- wants(Context, minus(Left, Right)).
operands(Context, times(Left, Right), Left, Right) :- wants(Context, times(Left, Right)).
operands(Context, quotient(Left, Right), Left, Right) :- wants(Context, quotient(Left, Right)).
operands(Context, least(Left, Right), Left, Right) :- wants(Context, least(Left, Right)).
operands(Context, most(Left, Right), Left, Right) :- wants(Context, most(Left, Right)).
operands(Context, both(Left, Right), Left, Right) :- wants(Context, both(Left, Right)).
operands(Context, either(Left, Right), Left, Right) :- wants(Context, either(Left, Right)).
operands(Context, compare(Operator, Left, Right), Left, Right) :- wants(Context, compare(Operator, Left, Right)).
wants(Context, (Left; Right)) :- operands(Context, _, Left, Right).
inputs(Context, Amount, One, Other) :-
    operands(Context, Amount, Left, Right), value(Context, Left, One), value(Context, Right, Other).

value(Context, plus(Left, Right), One + Other) :- inputs(Context, plus(Left, Right), One, Other).
value(Context, minus(Left, Right), One - Other) :- inputs(Context, minus(Left, Right), One, Other).
value(Context, times(Left, Right), One * Other) :- inputs(Context, times(Left, Right), One, Other).
too_large :- inputs(_, (plus(_, _); minus(_, _)), One, Other), largest_number(Largest), |One| + |Other| > Largest.
too_large :- inputs(_, times(_, _), One, Other), Other != 0, largest_number(Largest), |One| > Largest / |Other|.
value(Context, quotient(Left, Right), One / Other) :- inputs(Context, quotient(Left, Right), One, Other), Other != 0.
value(Context, quotient(Left, Right), 0) :- inputs(Context, quotient(Left, Right), _, 0).
value(Context, least(Left, Right), (One + Other - |One - Other|) / 2) :-
    inputs(Context, least(Left, Right), One, Other).
value(Context, most(Left, Right), (One + Other + |One - Other|) / 2) :- inputs(Context, most(Left, Right), One, Other).

% Above 0 when both, or either, are: the lesser and the greater of the two.
value(Context, both(Left, Right), (One + Other - |One - Other|) / 2) :- inputs(Context, both(Left, Right), One, Other).
value(Context, either(Left, Right), (One + Other + |One - Other|) / 2) :-
    inputs(Context, either(Left, Right), One, Other).

difference(Context, compare(Operator, Left, Right), Operator, Sign) :-
    inputs(Context, compare(Operator, Left, Right), One, Other),
    Sign = -1..1, Sign * |One - Other| = One - Other, |Sign| <= |One - Other|.
value(Context, Comparison, 1) :- difference(Context, Comparison, Operator, Sign), accepts(Operator, Sign).
value(Context, Comparison, 0) :- difference(Context, Comparison, Operator, Sign), not accepts(Operator, Sign).

wants(Context, Condition) :- wants(Context, negate(Condition)).
value(Context, negate(Condition), 0) :- wants(Context, negate(Condition)), value(Context, Condition, Value), Value > 0.
value(Context, negate(Condition), 1) :- wants(Context, negate(Condition)), value(Context, Condition, Value), Value <= 0.

wants(Context, (Condition; Then; Else)) :- wants(Context, when(Condition, Then, Else)).
value(Context, when(Condition, Then, Else), Value) :-
    wants(Context, when(Condition, Then, Else)), value(Context, Condition, Test), Test > 0, value(Context, Then, Value).
value(Context, when(Condition, Then, Else), Value) :-
    wants(Context, when(Condition, Then, Else)), value(Context, Condition, Test), Test <= 0,
    value(Context, Else, Value).
