% Assist (702.132): another player pays some of a spell's generic mana, in a payment of their own that follows at once.
% Reads: using(Play, assist). Derives: the claim that it takes off, and that payment.

assistant(Play, Other) :- using(Play, assist), option(Play, Player), in_game(Other), Other != Player.
may_pay(Other) :- assistant(_, Other).
means(Play, Own + Most) :- assistant(Play, Other), capacity(Other, Most), option(Play, Player), capacity(Player, Own).
{ assists(Other, 1..Most) : assistant(Play, Other), capacity(Other, Most) } = 1 :- proposal(Play), assistant(Play, _).
claim(any, -Count, assisted) :- assists(_, Count).
:- assists(_, _), #sum { Count, Tag : claim(any, Count, Tag) } < 0.
chosen(Player, assist, share(Count, Other)) :- making(_), assists(Other, Count), announcer(Player).
purpose(assists(Other, Count)) :- comparing_efforts, assists(Other, Count).

then(1, offer(about(new(played), none, none, Count), new(played), Other, assisting, nothing, nothing)) :-
    making(_), assists(Other, Count).
cost(assisting, (generic(0); generic_of(number(amount)))) :- optional_cost(_, assist, _).
:- offered(_, _, assisting), not accepted.
refuse("assistance from a player with restricted mana") :- assistant(_, Other), origin(Context, _), you(Context, Other).
