% Trample over planeswalkers (702.19c, 702.19e).
% Reads: gets_through/1, assigns/3. Derives: within_reach/2, overruns/2.

beyond(Attacker, Walker, Player) :-
    gets_through(Attacker), has_keyword(Attacker, tramples_walkers), attacking(Attacker, Walker, Player),
    Walker != Player, not type(Walker, battle), in_game(Player).
within_reach(Attacker, Player) :- beyond(Attacker, _, Player).
overruns(Attacker, Blocker) :- beyond(Attacker, _, Player), assigns(Attacker, Player, _), in_the_way(Attacker, Blocker).
:- beyond(Attacker, Walker, Player), assigns(Attacker, Player, _), permanent(Walker),
   counters(Walker, "loyalty", Loyalty), #sum { Amount, Each : assigns(Each, Walker, Amount) } < Loyalty.

refuse("trample over planeswalkers, where a battle may have left combat") :-
    beyond(_, Gone, _), not card(Gone, _), mentions(printed_type(battle)).
