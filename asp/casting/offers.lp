% Costs that a player may pay while a spell or ability resolves (118.12).
% Reads: task offer(Context, Home, Player, Cost, Then, Else). Derives: the payment, and the instruction that follows.

offered(Context, Player, Cost) :- task(offer(Context, _, Player, Cost, _, _)), not cost(Cost, one_of(_, _)).

% A choice between costs is an offer of each in turn.
then(1, offer(Context, Home, Player, One, Then, may_pay(just(Player), Other, Then, Else))) :-
    task(offer(Context, Home, Player, Cost, Then, Else)), cost(Cost, one_of(One, Other)).

may_pay(Player) :- offered(_, Player, _).
may_charge(Context, Cost) :- offered(Context, _, Cost).
charged_in(offer, Context, Cost) :- offered(Context, _, Cost).
use_payer(offer, Player) :- offered(_, Player, _).

% 107.3f: an X in the cost is the payer's choice.
wants(Context, Amount) :- offered(Context, _, Cost), cost(Cost, generic_of(Amount)).
on_top_of(Cost, 0, Count) :-
    offered(Context, _, Cost), cost(Cost, generic_of(Amount)), quantity(Context, Amount, Count).
on_top_of(Cost, X, X * Times) :-
    offered(_, Player, Cost), cost(Cost, x(Times)), Times > 0, capacity(Player, Most), X = 0..Most / Times.
on_top_of(Cost, 0..Life, 0) :-
    offered(_, Player, Cost), cost(Cost, x(0)), cost(Cost, life(x)), life_total(Player, Life).
on_top_of(Cost, 0..Most, 0) :-
    offered(_, Player, Cost), cost(Cost, x(0)), cost(Cost, pay_counters(Kind, x)),
    Most = #sum { Count : counters(Player, Kind, Count) }.
amount_due(offer, x, X) :- offered(_, _, Cost), cost(Cost, x(_)), takes_offer(X, _).
given_x(Context) :- offered(Context, _, Cost), cost_amount(Cost, x), not cost(Cost, x(_)).
wants(Context, x) :- given_x(Context).
amount_due(offer, x, X) :- given_x(Context), quantity(Context, x, X).
on_top_of(Cost, 0, 0) :- offered(_, _, Cost), not cost(Cost, generic_of(_)), not cost(Cost, x(_)).
{ takes_offer(X, bill(Generic + More, Mana, Life)) : price(Cost, Generic, Mana, Life), on_top_of(Cost, X, More) } 1 :-
    offered(_, _, Cost).
accepts_offer(Bill) :- takes_offer(_, Bill).
pays_x(Home, Player, X) :- task(offer(_, Home, Player, Cost, _, _)), cost(Cost, x(_)), takes_offer(X, _).
add(number(Home, x, X)) :- pays_x(Home, _, X).
remove(number(Home, x, Old)) :- pays_x(Home, _, _), number(Home, x, Old).
chosen(Player, x, X) :- pays_x(_, Player, X).
accepted :- accepts_offer(_).
pays_loosely :- offered(_, Player, _), under(Player, spends_any_color, _).
owes(Bill) :- accepts_offer(Bill), not pays_loosely.
owes(bill(Generic + W + U + B + R + G, mana(0, 0, 0, 0, 0, C), Life)) :-
    accepts_offer(bill(Generic, mana(W, U, B, R, G, C), Life)), pays_loosely.
counted(mana(0, 0, 0, 0, 0, C)) :- pays_loosely, offered(_, _, Cost), price(Cost, _, mana(_, _, _, _, _, C), _).
payer(Player) :- accepted, offered(_, Player, _).
charges(offer, Cost) :- accepted, offered(_, _, Cost).
paying :- accepted.
add(bound(Home, var(Variable), Object)) :- task(offer(_, Home, _, _, _, _)), gives(offer, _, Variable, Object).
purpose(Bill) :- comparing_efforts, accepts_offer(Bill).
refuse("giving up X objects as a spell or ability resolves") :- offered(_, _, Cost), cost(Cost, give(_, x, _, _)).

then(2000, do(Context, Then)) :- task(offer(Context, _, _, _, Then, _)), accepted, Then != nothing.
then(2000, do(Context, Else)) :-
    task(offer(Context, _, _, _, _, Else)), offered(_, _, _), not accepted, Else != nothing.
chosen(Player, may_pay, yes) :- offered(_, Player, _), accepted.
chosen(Player, may_pay, no) :- offered(_, Player, _), not accepted.
refuse("a cost that discounts itself, as a spell or ability resolves") :-
    offered(_, _, Cost), cost(Cost, discounted_by(_, _, _, _)).
