% One instruction for each of several things (608.2f), and the variables that such loops fill.
% Reads: the instructions at_once_for, in_turn_for, as_long, repeat and collect. Derives: instruction/2, and the tasks.

instruction(with(Context, Variable, Thing), Body) :-
    running(Context, Program), first_step(Program, at_once_for(Variable, Set, Body)), home(Home),
    bound(Home, var(Set), Thing).
first_step(Program, Program) :- running(_, Program).
first_step(then(First, Rest), First) :- running(_, then(First, Rest)).

% The compiler uses this only where the order can't show.
then(1, do(with(Context, Variable, Thing), Body)) :-
    instruction(Context, in_turn_for(Variable, Set, Body)), home(Home), bound(Home, var(Set), Thing).

wants(Context, Condition) :- instruction(Context, as_long(Condition, _)).
then(1, do(Context, Body); 2, do(Context, as_long(Condition, Body))) :-
    instruction(Context, as_long(Condition, Body)), holds(Context, Condition).

most_repeats(100).
wants(Context, Amount) :- instruction(Context, repeat(Amount, _)).
repeats(Context, Body, Count) :- instruction(Context, repeat(Amount, Body)), quantity(Context, Amount, Count).
then(1..Count, do(Context, Body)) :- repeats(Context, Body, Count), most_repeats(Most), Count <= Most.
too_large :- repeats(_, _, Count), most_repeats(Most), Count > Most.

wants(Context, Selector) :- instruction(Context, collect(_, Selector)).
add(bound(Home, var(Name), Thing)) :-
    instruction(Context, collect(Name, Selector)), home(Home), meets(Context, Selector, Thing).

remove(bound(Home, var(Name), Thing)) :- instruction(_, reset(Name)), home(Home), bound(Home, var(Name), Thing).

refuse(Reason) :- instruction(_, unsupported(Reason)).
