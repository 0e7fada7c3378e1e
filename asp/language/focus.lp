% Which entities the words of naming.lp, tallies.lp and the rules on players and triggers need (interface/focus.lp).

focus(Object) :- instruction(_, choose_value(_, card_name(_))), object(Object, _, _, _).
focus(Card) :- instruction(_, choose_value(_, card_name(_))), library_card(Card, _, _, _, _).
scans :- narrow, wants(_, most_alike(_)).
focus(Object) :- narrow, wants(_, (party; devotion(_, _))), object(Object, _, battlefield, _).

sought(Ability) :- narrow, may_draw, rule(Ability, _, most_draws(_)).
sought(Ability) :- narrow, may_lose_life, rule(Ability, _, cant_lose_life).
sought(Ability) :- narrow, minds_protection, rule(Ability, _, protected_from(_)).
sought(Ability) :- task(triggers(_)), rule(Ability, _, (triggers_again; triggers_again(_, _); mutes(_))).
focus(Object) :- narrow, wants(_, (bearing(_); modified)), attached(Object, _).
narrow :- task(shift(_, _, _, _, _, _)).
scans :- narrow, wants(_, akin(_, _)).
sought(Ability) :- narrow, targeting, rule(Ability, _, hexproof_from(_)).
