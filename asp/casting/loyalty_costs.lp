% Additions to the cost of a loyalty ability, which are summed with it before it is paid (606.5).
% Reads: the rule more_loyalty. Derives: added_loyalty/3.

heeds(Context, Key, Ability) :- activates(_, _), present(Context, Key, Ability), rule(Ability, _, more_loyalty(_)).
sought(Ability) :- task(play(_)), rule(Ability, _, more_loyalty(_)).
added_loyalty(Object, More, Effect) :- under(Object, more_loyalty(More), Effect).

refuse("an addition to a loyalty cost with X") :-
    activates(Play, Ability), loyalty_ability(Ability), viable(Play), has_x(Play), play_source(Play, Object),
    added_loyalty(Object, _, _).
