% Every pool that a player can reach.
% Reads: task pools(Player), and the payment. Derives: the answers pool/2, adds/2 and borrows/2.

% A permanent that could tap for free, and doesn't, only makes a smaller pool.
:- task(pools(_)), activation_cost(Use, Cost), cost(Cost, tap), Part = tap : cost(Cost, Part);
   activation(Use, maker(Object, _, _)), not summoning_sick(Object), not summed(Object), not tapping(_, Object).
answer(pool(Type, Count)) :-
    task(pools(_)), mana_type(Type), Count = #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag) }, Count > 0.

% Every colour of every filtering is a pool of its own, and their number explodes.
refuse("listing every pool when mana can be filtered more than three times (`can_make` tests any one pool)") :-
    task(pools(_)), #count { Use : activation(Use, Source), repeatable(Source, _, _), not gainful(Source) } > 3.
refuse("listing every pool when more than five sources cost mana (`can_make` tests any one pool)") :-
    task(pools(_)), #count { Object : costed(use(maker(Object, _, _), _)) } > 5.

% Most sources only tap, or tap and go, whatever the others do. Solving would try every way to each of their totals, so
% they are left out and their yields listed. A pool is an answer's, plus a yield of each, less what it borrows.
of_use_to_others(Object) :- task(pools(_)), can_give(use(maker(Other, _, _), _), _, Object), Other != Object.
of_use_to_others(Object) :- task(pools(_)), leans_on(_, Object).
own_affair(Use, tap) :-
    task(pools(_)), activation(Use, maker(Object, _, _)), not can_give(_, give(tap, _, _, _), Object).
own_affair(Use, give(sacrifice, Count, self, Variable)) :-
    task(pools(_)), can_give(Use, give(sacrifice, Count, self, Variable), Object), not of_use_to_others(Object).
stands_alone(Use) :-
    own_affair(Use, tap), activation_cost(Use, Cost), cost(Cost, tap), own_affair(Use, Part) : cost(Cost, Part);
    activation(Use, Source), Source = maker(Object, _, plain), not summoning_sick(Object), not limited_use(Use, _, _),
    not marked_echo(Source, _, _, _), not leans_on(Source, _).
summed(Object) :- stands_alone(use(maker(Object, _, _), _)), stands_alone(Use) : activation(Use, maker(Object, _, _)).
:- summed(Object), uses(use(maker(Object, _, _), _)).
summand(Object, Total) :- summed(Object), activation(_, Source), Source = maker(Object, _, _), yield(Source, _, Total).
answer(adds(Object, Total)) :- summand(Object, Total).

% The other activations borrow what they need to be paid for, and no more.
lendable(Type, Most) :-
    summed(_), costed(_), mana_type(Type),
    Most = #sum { Count, Object : summand(Object, Total), amount(Total, Type, Count) }.
{ flow(Type, 1..Most, loan) } 1 :- lendable(Type, Most).
entry(any, Count, loan, Type) :- flow(Type, Count, loan).
earlier(loan, Use) :- summed(_), costed(Use).
runs_out(Type) :-
    lendable(Type, _), drain(Type, _, Use, _),
    #sum { Change, Cause, Tag : balance(Use, Type, Change, Cause, Tag) } <= 0.
:- flow(Type, _, loan), not runs_out(Type).
answer(borrows(Type, Count)) :- flow(Type, Count, loan).
