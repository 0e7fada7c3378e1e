% Coins and dice (705, 706). Each answer set is one face, and all are equally likely.
% Reads: the instructions flip_coin, toss_coin and roll. Derives: the number that each sets, and occurs/4.

wants(Context, Players) :-
    instruction(Context, (flip_coin(Players, _); toss_coin(Players, _); roll(Players, _, _))).
gambler(Player) :-
    instruction(Context, (flip_coin(Players, _); toss_coin(Players, _); roll(Players, _, _))),
    meets(Context, Players, Player).

% 705.2: a flip is won or lost, unless the text cares only about heads and tails.
coin_face(Variable, won, 1; Variable, lost, 0) :- instruction(_, flip_coin(_, Variable)).
coin_face(Variable, heads, 1; Variable, tails, 0) :- instruction(_, toss_coin(_, Variable)).
{ comes_up(Face) : coin_face(_, Face, _) } = 1 :- coin_face(_, _, _).
chosen(chance, flip, Face) :- comes_up(Face).
chance_result(Variable, Value) :- comes_up(Face), coin_face(Variable, Face, Value).
occurs(does(win_flip), Player, none, 1) :- comes_up(won), gambler(Player).
occurs(does(lose_flip), Player, none, 1) :- comes_up(lost), gambler(Player).

% 706.1a
{ die_shows(1..Sides) } = 1 :- instruction(_, roll(_, Sides, _)).
chosen(chance, roll, Face) :- die_shows(Face).
chance_result(Variable, Face) :- die_shows(Face), instruction(_, roll(_, _, Variable)).

remove(number(Home, Variable, Old)) :- chance_result(Variable, _), home(Home), number(Home, Variable, Old).
add(number(Home, Variable, Value)) :- chance_result(Variable, Value), home(Home).
occurs(does(roll), Player, none, Face) :- die_shows(Face), gambler(Player).
