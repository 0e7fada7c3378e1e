% Paying mana (601.2h): the pool and the activations must cover every cost, each with mana that is there by then.
% Reads: payer/1, owes(bill(Generic, Mana, Life)), owes_only/2, supplies/3. Derives: illegal/2, and the pool left.

counted(Mana) :- bill(_, _, _, bill(_, Mana, _)).
counted(Mana) :- offered(_, _, Cost), price(Cost, _, Mana, _).
counted(Mana) :- costed(Use), activation_cost(Use, Cost), price(Cost, _, Mana, _).

% An activation's own mana cost is paid with mana of particular types.
{ costs(Use, Generic, Mana, Life) : price(Cost, Generic, Mana, Life) } = 1 :-
    uses(Use), costed(Use), activation_cost(Use, Cost).
life_due(Use, Life) :- costs(Use, _, _, Life), Life > 0.
{ spends_generic(Use, Type, 1..Generic) } 1 :- costs(Use, Generic, _, _), mana_type(Type).
:- costs(Use, Generic, _, _), #sum { Count, Type : spends_generic(Use, Type, Count) } != Generic.

% flow(Type, Change, Cause): all that adds mana to the pool or takes it out, but the play's generic cost.
flow(Type, Count, pool) :- payer(Player), pool(Player, Type, Count).
flow(Type, Count, Use) :- supplies(Use, Type, Count).
drain(Type, Count, Use, generic) :- spends_generic(Use, Type, Count).
drain(Type, Count, Use, pips) :- costs(Use, _, Mana, _), amount(Mana, Type, Count).
claim(Type, Count, pips) :- owes(bill(_, Mana, _)), amount(Mana, Type, Count).
claim(Type, Count, x) :- owes_only(Type, Count).
claim(any, Generic, generic) :- owes(bill(Generic, _, _)), Generic > 0.
claim(any, -Count, x) :- owes_only(_, Count).

% entry(Account, Change, Cause, Tag): each type is an account, and so is `any`, for all types together.
% An activation enters `any` as one net amount, so that the solver sees at once what filtering can't add.
entry(Type, Count, Cause, made) :- flow(Type, Count, Cause).
entry(Type, -Count, Use, Part) :- drain(Type, Count, Use, Part).
entry(any, Count, pool, Type) :- flow(Type, Count, pool).
entry(any, W + U + B + R + G + C, Use, net) :-
    activates_for(Use, _, mana(W, U, B, R, G, C)), not costed(Use).
entry(any, W + U + B + R + G + C - Generic - W2 - U2 - B2 - R2 - G2 - C2, Use, net) :-
    activates_for(Use, _, mana(W, U, B, R, G, C)), costs(Use, Generic, mana(W2, U2, B2, R2, G2, C2), _).
entry((Type; any), -Count, play, claimed(Type, Part)) :- claim(Type, Count, Part).
account(any) :- may_pay(_).
account(Type) :- claim(Type, _, _).
account(Type) :- drain(Type, _, _, _).
illegal("601.2h", cannot_pay) :- account(Account), #sum { Change, Cause, Tag : entry(Account, Change, Cause, Tag) } < 0.

% An activation can't pay for itself, so two Signets alone make nothing.
earlier(pool, Use) :- costed(Use).
earlier(Free, Use) :- costed(Use), activation(Free, _), not ordered(Free), not barred_from(Free, Use).
earlier(Other, Use) :- before(Other, Use), not barred_from(Other, Use).
earlier(Effect, Use) :- limited_pool(Effect, _, _), feeds(Effect, Use).

% Restricted mana may not pay for an activation, but what its own source cost is gone all the same.
barred_from(Cause, Use) :- restricted_cause(Cause), costed(Use), not feeds(Cause, Use).
balance(Use, Type, -Count, Other, Part) :- before(Other, Use), barred_from(Other, Use), drain(Type, Count, Other, Part).
balance(Use, Type, Change, Cause, Tag) :- drain(Type, _, Use, _), earlier(Cause, Use), entry(Type, Change, Cause, Tag).
balance(Use, Type, -Count, Use, Part) :- drain(Type, Count, Use, Part).
:- drain(Type, _, Use, _), #sum { Change, Cause, Tag : balance(Use, Type, Change, Cause, Tag) } < 0.

% Filtering adds no mana, so it is of use at most once for each coloured symbol that there is to pay.
filtering(use(Source, Place)) :- uses(use(Source, Place)), repeatable(Source, _, _), not gainful(Source).
:- filtering(_), not task(pools(_)), not minds_types,
   #sum { 1, Use : filtering(Use); -Count, Type, Tag : claim(Type, Count, Tag), Type != any, Count > 0;
          -Count, Type, Use : drain(Type, Count, Use, pips) } > 0.

% Nor is it of use for its own symbols.
:- filtering(use(maker(_, Ability, _), _)), not task(pools(_)), not minds_types,
   #sum { 1, Use : filtering(Use), Use = use(maker(_, Ability, _), _);
          -Count, Type, Tag : claim(Type, Count, Tag), Type != any, Count > 0;
          -Count, Type, Use : drain(Type, Count, Use, pips), Use = use(maker(_, Other, _), _), Other != Ability } > 0.

% Filters that take any mana gain nothing from one another, so by themselves they need be tried in only one order.
takes_any(Use) :- filtering(Use), costs(Use, _, mana(0, 0, 0, 0, 0, 0), _), Use = use(maker(_, _, plain), _).
order_counts :- ordered(Use), uses(Use), not takes_any(Use).
:- before(One, Other), Other < One, not order_counts.
:- takes_any(use(Source, Place)), activates_for(use(Source, Place), _, Total),
   activates_for(use(Source, Place - 1), _, Earlier), Earlier < Total, not order_counts.

% No activation that the payment could do without: leaving it out must leave some account short.
needed(Use) :-
    paying, entry(Account, Gain, Use, _), Gain > 0, activation(Use, _), account(Account),
    #sum { Change, Cause, Tag : entry(Account, Change, Cause, Tag), Cause != Use } < 0.
needed(Use) :-
    paying, supplies(Use, Type, _), drain(Type, _, Later, _), Later != Use,
    #sum { Change, Cause, Tag : balance(Later, Type, Change, Cause, Tag), Cause != Use } < 0.
needed(Use) :- tapping(Use, Object), tapped_for_it(Object).
:- paying, uses(Use), not needed(Use).

% With costs inside the payment, paying those another way may spare one. The driver compares whole payments.
paying_stage :- task(offer(_, _, _, _, _, _)).
paying_stage :- completing.
comparing_efforts :- paying_stage, costed(_).
effort(tap(Object)) :- comparing_efforts, uses(use(maker(Object, Ability, _), _)), plain_tap(Ability).
effort(use(maker(Object, Ability, Way), Place)) :-
    comparing_efforts, uses(use(maker(Object, Ability, Way), Place)), not plain_tap(Ability).
purpose(given(Object)) :- comparing_efforts, gives(Use, _, _, Object), not activation(Use, _).

% What is left was in the pool already, or came from a source that makes several at once.
spare(Type, Count, pool) :- may_pay(Player), pool(Player, Type, Count).
spare(Type, Count, Use) :-
    activation(Use, Source), yield(Source, _, Total), not one_mana(_, Total), amount(Total, Type, Count).
spare(Type, 1, Play) :- play_cost(Play, _, Cost), cost(Cost, untap), mana_type(Type).
most_left(Type, Most) :- spare(Type, _, _), Most = #sum { Count, Cause : spare(Type, Count, Cause) }.
{ left(Type, 1..Most) } 1 :- paying, most_left(Type, Most).
:- left(Type, Count), #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag) } < Count.
:- paying, #sum { Change, Cause, Tag : entry(any, Change, Cause, Tag); -Count, Type : left(Type, Count) } != 0.

remove(pool(Player, Type, Count)) :- paying, payer(Player), pool(Player, Type, Count).
add(pool(Player, Type, Count)) :- left(Type, Count), payer(Player).
chosen(Player, keep_mana, some(Count, Type)) :- left(Type, Count), payer(Player).
