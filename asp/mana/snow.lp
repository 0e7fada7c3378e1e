% Snow mana symbols (107.4h). In a bill one counts as generic mana; here it claims mana from a snow source.
% Reads: the payment. Derives: those claims, and number(Player, snow(Type), Count) for such mana in a pool.

snow_owed(Total) :-
    charges(_, Some), cost(Some, snow(_)),
    Total = #sum { Count, Use, Cost : charges(Use, Cost), cost(Cost, snow(Count)) }.
{ snow_paid(Type, 1..Total) } 1 :- snow_owed(Total), mana_type(Type).
:- snow_owed(Total), #sum { Count, Type : snow_paid(Type, Count) } != Total.
claim(Type, Count, snow) :- snow_paid(Type, Count).
claim(any, -Count, snow(Type)) :- snow_paid(Type, Count).

counted(Own) :- mentions(snow(_)), yield(_, Own, _).
snow_supply(Type, Count, pool) :- payer(Player), number(Player, snow(Type), Count).
snow_supply(Type, Count, Use) :-
    mentions(snow(_)), activates_for(Use, Own, _), Use = use(maker(Object, _, _), _), supertype(Object, snow),
    amount(Own, Type, Count).
illegal("107.4h", too_little_snow_mana) :-
    snow_paid(Type, Count), #sum { Some, Cause : snow_supply(Type, Some, Cause) } < Count.
needed(Use) :-
    snow_supply(Type, _, Use), snow_paid(Type, Count),
    #sum { Some, Cause : snow_supply(Type, Some, Cause), Cause != Use } < Count.

% It must still be there after each mana ability's own cost, unless it comes later.
:- snow_paid(Type, Count), drain(Type, _, Use, _),
   #sum { Change, Cause, Tag : balance(Use, Type, Change, Cause, Tag);
          Some, Cause : snow_supply(Type, Some, Cause), not earlier(Cause, Use) } < Count.
needed(Use) :- uses(Use), snow_paid(Type, _), drain(Type, _, _, _).
comparing_efforts :- paying_stage, may_charge(_, Cost), cost(Cost, snow(_)).

% Of what is left, as much as can be is snow mana.
remove(number(Player, snow(Type), Count)) :- paying, payer(Player), number(Player, snow(Type), Count).
snow_spare(Type, Count) :-
    left(Type, Kept), Count = 1..Kept, snow_supply(Type, _, _),
    #sum { Some, Cause : snow_supply(Type, Some, Cause); -Paid : snow_paid(Type, Paid) } >= Count.
snow_drained(Type, Count) :-
    snow_spare(Type, Count), drain(Type, _, Use, _),
    #sum { Change, Cause, Tag : balance(Use, Type, Change, Cause, Tag); -Paid : snow_paid(Type, Paid);
           Some, Cause : snow_supply(Type, Some, Cause), not earlier(Cause, Use) } < Count.
snow_left(Type, Count) :- snow_spare(Type, Count), not snow_drained(Type, Count).
add(number(Player, snow(Type), Count)) :- snow_left(Type, Count), not snow_left(Type, Count + 1), payer(Player).
adjust(number(Player, snow(Type)), Count, made) :-
    mentions(snow(_)), direct_yield(maker(Object, _, _), Own, _), supertype(Object, snow), amount(Own, Type, Count),
    announcer(Player).
adjust(number(Player, snow(Type)), Count, added) :-
    mentions(snow(_)), instruction(Context, add_mana(_, _)), this(Context, Object), supertype(Object, snow),
    adds(Player, Amounts), amount(Amounts, Type, Count).
remove(number(Player, snow(Type), Count)) :- beginning(_), number(Player, snow(Type), Count).

refuse("snow mana in the cost of a mana ability") :- activation_cost(_, Cost), cost(Cost, snow(_)).
refuse("snow mana in a cost that objects help to pay") :- aided(Play, _, _, _), snow_due(Play, _).
