% Following instructions in order (608.2c): sequence, conditions, options, loops and variables.
% Reads: task do(Context, Instruction). Derives: instruction(Context, Instruction) for what is done now, and home/1.

running(Context, Program) :- task(do(Context, Program)), not game_over.

instruction(Context, Program) :- running(Context, Program).
instruction(Context, First) :- running(Context, then(First, _)).
then(1000, do(Context, Rest)) :- running(Context, then(_, Rest)).
instruction(Context, (One; Other)) :- instruction(Context, together(One, Other)).

% Variables are kept on the spell or ability itself, outside any loop.
enclosing(Context) :- running(Context, _).
enclosing(Parent) :- enclosing(with(Parent, _, _)).
home(Context) :- enclosing(Context), Context < with(0, 0, 0).

wants(Context, Condition) :- instruction(Context, if(Condition, _, _)).
branch(Context, Then) :- instruction(Context, if(Condition, Then, _)), holds(Context, Condition).
branch(Context, Else) :- instruction(Context, if(Condition, _, Else)), not holds(Context, Condition).
then(1, do(Context, Program)) :- branch(Context, Program), Program != nothing.

% 608.2d
wants(Context, Players) :-
    instruction(Context, (may(Players, _, _); may_pay(Players, _, _, _); for_each(_, Players, _))).
asked_player(Player) :-
    instruction(Context, (may(Players, _, _); may_pay(Players, _, _, _))), meets(Context, Players, Player),
    in_game(Player).
{ agrees } :- instruction(_, may(_, _, _)), asked_player(_).
branch(Context, Then) :- instruction(Context, may(_, Then, _)), agrees.
branch(Context, Else) :- instruction(Context, may(_, _, Else)), not agrees.
chosen(Player, may, yes) :- instruction(_, may(_, _, _)), asked_player(Player), agrees.
chosen(Player, may, no) :- instruction(_, may(_, _, _)), asked_player(Player), not agrees.

% 118.12, 800.4f
then(1, offer(Context, Home, Player, Cost, Then, Else)) :-
    instruction(Context, may_pay(_, Cost, Then, Else)), asked_player(Player), home(Home).
branch(Context, Else) :- instruction(Context, may_pay(_, _, _, Else)), not asked_player(_).

% 608.2f
then(Place, do(with(Context, Variable, Player), Body)) :-
    instruction(Context, for_each(Variable, Players, Body)), meets(Context, Players, Player), in_game(Player),
    turn_order(Player, Place).

wants(Context, Expression) :- instruction(Context, (let(_, Expression); select(_, Expression))).
remove(number(Home, Name, Old)) :- instruction(_, let(Name, _)), home(Home), number(Home, Name, Old).
add(number(Home, Name, Value)) :- instruction(Context, let(Name, Amount)), home(Home), value(Context, Amount, Value).
remove(bound(Home, var(Name), Old)) :- instruction(_, select(Name, _)), home(Home), bound(Home, var(Name), Old).
add(bound(Home, var(Name), Thing)) :-
    instruction(Context, select(Name, Selector)), home(Home), meets(Context, Selector, Thing).

too_large :- instruction(_, past_limit).

% What a spell found as it resolved is no part of what it last was. Numbers sort before the names of other variables.
spent_spell(Spell) :- performs(game, move(Spell, _, _), _), zone(Spell, stack), not enters(Spell, _).
remove(remembered(Spell, Value)) :- spent_spell(Spell), remembered(Spell, Value).
remove(bound(Spell, var(Name), Thing)) :- spent_spell(Spell), bound(Spell, var(Name), Thing), Name < a.
remove(number(Spell, Name, Value)) :- spent_spell(Spell), number(Spell, Name, Value), Name < a.
