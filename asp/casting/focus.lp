% What the stages of casting need to see, beside what interface/focus.lp loads.

sought(Ability) :- task(play(_)), rule(Ability, _, (playable(_, _, _); costs_instead(_))).
sought(Ability) :- task(play(_)), request(any_play), special(Ability, _, _).
focus(Card) :- task(play(_)), request(any_play), designated(Card, (foretold; plotted; warped)).
focus(Card) :- task(play(_)), request(any_play), object(Card, Whole, graveyard, _), face(Whole, _).
focus(Card) :- narrow, wants(_, library_top(_)), library_card(Card, _, _, _, _).
sought(Ability) :- task(settle), rule(Ability, library_top(_), _).
focus(Card) :- task(settle), watched(_), library_card(Card, _, _, _, _).
sought(Ability) :- paid_for, changes_activation(Ability, _, _, _).
