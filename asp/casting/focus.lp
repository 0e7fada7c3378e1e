% What the stages of casting need to see, beside what interface/focus.lp loads.

sought(Ability) :- task(play(_)), rule(Ability, _, (playable(_, _, _); costs_instead(_))).
sought(Ability) :- task(play(_)), request(any_play), special(Ability, _, _).
focus(Card) :- task(play(_)), request(any_play), designated(Card, (foretold; plotted; warped; companion)).
focus(Card) :- task(play(_)), request(any_play), object(Card, Whole, graveyard, _), face(Whole, _).
focus(Card) :- narrow, wants(_, library_top(_)), library_card(Card, _, _, _, _).
sought(Ability) :- task(settle), rule(Ability, library_top(_), _).
focus(Card) :- task(settle), sees_top(_), library_card(Card, _, _, _, _).
sought(Ability) :- paid_for, changes_activation(Ability, _, _, _).
sought(Ability) :- paid_for, rule(Ability, _, cant_use(_, _)).
sought(Ability) :- task(play(_)), rule(Ability, _, aided_by(_)).
sought(Ability) :- next_step(_), rule(Ability, _, keeps_mana(_, _)).
focus(Effect) :- next_step(_), mentions(keeps_mana), lasting(Effect, _, end_of_step).
sought(Ability) :- task(play(_)), rule(Ability, _, (at_most(_, _, _); crews_as(_))).
sought(Ability) :- narrow, targeting, rule(Ability, _, untargetable(_, _)).
focus(Card) :- paid_for, mentions(discard_at_random), object(Card, _, hand, _).
sought(Ability) :- task(play(_)), rule(Ability, _, (casts_as_sorcery; uses_any_time(_, _))).
sought(Ability) :- task(play(_)), next_spell(Ability, _).
sought(Ability) :- paid_for, rule(Ability, _, spends_any_color).
focus(Object) :- narrow, wants(_, your_commander), commander(Object).
sought(Ability) :- task(play(_)), trigger(Ability, on(cast, (var(_); target(_)), _)).

% A permission's selector is wanted only once a card that it might cover is there.
focus(Card) :- task(play(_)), looks_in(_, library), library_card(Card, _, _, _, _).
focus(Card) :- task(play(_)), request(any_play), looks_in(_, graveyard), object(Card, _, graveyard, _).
focus(Card) :- task(play(_)), request(any_play), looks_in(_, exile), object(Card, _, exile, _).
