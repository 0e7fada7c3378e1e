% Costs that a player may pay while a spell or ability resolves (118.12).
% Reads: task offer(Context, Home, Player, Cost, Then, Else). Derives: the payment, and the instruction that follows.

offered(Context, Player, Cost) :- task(offer(Context, _, Player, Cost, _, _)).
may_pay(Player) :- offered(_, Player, _).
may_charge(Context, Cost) :- offered(Context, _, Cost).
charged_in(offer, Context, Cost) :- offered(Context, _, Cost).
use_payer(offer, Player) :- offered(_, Player, _).

{ accepts_offer(bill(Generic, Mana, Life)) : price(Cost, Generic, Mana, Life) } 1 :- offered(_, _, Cost).
accepted :- accepts_offer(_).
owes(Bill) :- accepts_offer(Bill).
payer(Player) :- accepted, offered(_, Player, _).
charges(offer, Cost) :- accepted, offered(_, _, Cost).
paying :- accepted.
add(bound(Home, var(Variable), Object)) :- task(offer(_, Home, _, _, _, _)), gives(offer, _, Variable, Object).
purpose(Bill) :- comparing_efforts, accepts_offer(Bill).
refuse("paying X as a spell or ability resolves") :- offered(_, _, Cost), cost(Cost, x(_)).

then(2000, do(Context, Then)) :- task(offer(Context, _, _, _, Then, _)), accepted, Then != nothing.
then(2000, do(Context, Else)) :- task(offer(Context, _, _, _, _, Else)), not accepted, Else != nothing.
chosen(Player, may_pay, yes) :- offered(_, Player, _), accepted.
chosen(Player, may_pay, no) :- offered(_, Player, _), not accepted.
