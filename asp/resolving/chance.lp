% Coins and dice (705, 706). Each answer set is one face, and all are equally likely.
% Reads: the instructions flip_coin, toss_coin and roll. Derives: the number that each sets, and occurs/4.

wants(Context, Players) :-
    instruction(Context, (flip_coin(Players, _); toss_coin(Players, _); roll(Players, _, _))).
gambler(Player) :-
    instruction(Context, (flip_coin(Players, _); toss_coin(Players, _); roll(Players, _, _))),
    meets(Context, Players, Player).

sought(Ability) :- gambler(_), rule(Ability, _, (extra_coin; extra_die)).
heeds(Context, Key, Ability) :-
    instruction(_, (flip_coin(_, _); toss_coin(_, _); roll(_, _, _))), present(Context, Key, Ability),
    rule(Ability, _, (extra_coin; extra_die)).

% 705.2: a flip is won or lost, unless the text cares only about heads and tails.
coin_face(Variable, won, 1; Variable, lost, 0) :- instruction(_, flip_coin(_, Variable)).
coin_face(Variable, heads, 1; Variable, tails, 0) :- instruction(_, toss_coin(_, Variable)).
{ first_coin(Face) : coin_face(_, Face, _) } = 1 :- coin_face(_, _, _).
chosen(chance, flip, Face) :- first_coin(Face).
comes_up(Face) :- first_coin(Face), not torn_flip.
chance_result(Variable, Value) :- comes_up(Face), coin_face(Variable, Face, Value).
occurs(does(win_flip), Player, none, 1) :- comes_up(won), gambler(Player).
occurs(does(lose_flip), Player, none, 1) :- comes_up(lost), gambler(Player).

% 614.5: each effect doubles the coins. Where they differ, the player keeps one once all have been seen.
most_extras(3).
extra_coins(2 ** Count - 1) :-
    coin_face(_, _, _), gambler(Player), under(Player, extra_coin, _), most_extras(Most), Count <= Most,
    Count = #count { Effect : under(Player, extra_coin, Effect) }.
{ other_coin(Place, Face) : coin_face(_, Face, _) } = 1 :- extra_coins(Count), Place = 2..Count + 1.
chosen(chance, flip(Place), Face) :- other_coin(Place, Face).
torn_flip :- other_coin(_, Face), not first_coin(Face).
then(1, keep_flip(Home, Player, Variable, Winning, Losing)) :-
    torn_flip, home(Home), gambler(Player), coin_face(Variable, Winning, 1), coin_face(Variable, Losing, 0).
{ kept_face(Winning, 1); kept_face(Losing, 0) } = 1 :- task(keep_flip(_, _, _, Winning, Losing)).
chosen(Player, keep_flip, Face) :- task(keep_flip(_, Player, _, _, _)), kept_face(Face, _).
then(1, do(Home, let(Variable, Value))) :- task(keep_flip(Home, _, Variable, _, _)), kept_face(_, Value).
occurs(does(win_flip), Player, none, 1) :- task(keep_flip(_, Player, _, _, _)), kept_face(won, _).
occurs(does(lose_flip), Player, none, 1) :- task(keep_flip(_, Player, _, _, _)), kept_face(lost, _).

% 706.1a, 706.6: each effect adds a die, and only the highest isn't ignored.
{ first_die(1..Sides) } = 1 :- instruction(_, roll(_, Sides, _)).
chosen(chance, roll, Face) :- first_die(Face).
extra_dice(Count) :-
    gambler(Player), under(Player, extra_die, _), most_extras(Most), Count <= Most,
    Count = #count { Effect : under(Player, extra_die, Effect) }.
{ other_die(Place, 1..Sides) } = 1 :- instruction(_, roll(_, Sides, _)), extra_dice(Count), Place = 2..Count + 1.
chosen(chance, roll(Place), Face) :- other_die(Place, Face).
rolled(Face) :- first_die(Face).
rolled(Face) :- other_die(_, Face).
outrolled(Face) :- rolled(Face), other_die(_, _), rolled(Higher), Higher > Face.
die_shows(Face) :- rolled(Face), not outrolled(Face).
chance_result(Variable, Face) :- die_shows(Face), instruction(_, roll(_, _, Variable)).
too_large :-
    gambler(Player), under(Player, Rule, _), Rule = (extra_coin; extra_die), most_extras(Most),
    #count { Effect : under(Player, Rule, Effect) } > Most.

remove(number(Home, Variable, Old)) :- chance_result(Variable, _), home(Home), number(Home, Variable, Old).
add(number(Home, Variable, Value)) :- chance_result(Variable, Value), home(Home).
occurs(does(roll), Player, none, Face) :- die_shows(Face), gambler(Player).
