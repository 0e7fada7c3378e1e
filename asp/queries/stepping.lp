% What going through a game one decision at a time needs: the odds of chance, shorter lists, and open orders.
% Reads: top_card/3, listed/1, task order_library. Derives: weight/2, and the places of a run's cards.

% (Tag, Count): this answer set stands for that many equally likely results. The driver counts alike objects itself.
#show weight/2.

weight(Player, Size - Low + 1 - Known) :-
    top_card(Player, _, blank), top_decider(Player, chance), on_top(Player, _, _, Low), library_size(Player, Size),
    Known = #count { Object : on_top(Player, Object, _, _) }.

% A list may leave out mana abilities, since a payment activates those that it needs.
:- request(no_mana_abilities), listed(Play), activates(Play, Ability), mana_ability(Ability).

% 401.4: a run that a player arranges gets its order now, from the top down, before that player learns anything more.
unarranged(Player, Low, High) :- task(order_library), library_card(Object, _, Player, Low, High), arranger(Object, _).
arranging(Player, Low, High) :-
    unarranged(Player, Low, High), (Player, High) <= (Other, Top) : unarranged(Other, _, Top).
being_arranged(Object) :- arranging(Player, Low, High), library_card(Object, _, Player, Low, High).
could_head_run(Object) :- being_arranged(Object).
could_head_run(blank) :- arranging(_, Low, High), #count { Object : being_arranged(Object) } <= High - Low.
{ heads_run(Card) : could_head_run(Card) } = 1 :- arranging(_, _, _).
role(Object, heads_run) :- heads_run(Object).
chosen(Who, library_order, Card) :- heads_run(Card), being_arranged(Object), arranger(Object, Who).

relocated(Object, High, High) :- arranging(_, _, High), being_arranged(Object), heads_run(Object).
relocated(Object, Low, High - 1) :- arranging(_, Low, High), being_arranged(Object), not heads_run(Object).
then(1, order_library) :- arranging(_, _, _).
