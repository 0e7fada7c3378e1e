% Why there is no such play at all.
% Reads: task play(absent), which proposes nothing. Derives: remark/4.

sought_play(Verb, Name) :- task(play(absent)), request(verb(Verb)), request(source(Name)).
verb_rule(play, "305.1"; cast, "601.3"; activate, "602.2"; special, "116.2").

% Of several objects with the name, those nearest to being playable speak for it.
namesake(Verb, Object, Zone) :- sought_play(Verb, Name), denotes(Name, Object), zone(Object, Zone).
namesake(Verb, Object, Zone) :-
    sought_play(Verb, Name), denotes(Name, View), view(View, Object, _, _), zone(Object, Zone).
usual_zone(play, hand; cast, hand; activate, battlefield).
nearness(Verb, Object, Options + Places + Holders) :-
    namesake(Verb, Object, Zone), Options = #sum { 4 : play_source(_, Object) },
    Places = #sum { 1 : usual_zone(Verb, Zone) }, Holders = #sum { 2 : controller(Object, Player), actor(Player) }.
meant(Verb, Object) :- nearness(Verb, Object, Score), Other <= Score : nearness(Verb, _, Other).

remark(verdict, 10, Rule, nowhere(Name)) :- sought_play(Verb, Name), verb_rule(Verb, Rule), not namesake(Verb, _, _).

% There are ways to play it, but not the one that is asked for.
off_request(Verb, Object) :- meant(Verb, Object), play_source(_, Object), unrequested(Play) : play_source(Play, Object).
remark(verdict, 10, "602.1", no_such_ability(Object)) :- off_request(activate, Object).
remark(verdict, 10, "601.2b", no_such_way(Name)) :- off_request((play; cast), _), sought_play(_, Name).
remark(verdict, 10, "116.2", no_such_action(Object)) :- off_request(special, Object).
remark(verdict, 10, "601.2", no_completion(Object)) :-
    meant(_, Object), play_source(Play, Object), not unrequested(Play).

optionless(Verb, Object) :- meant(Verb, Object), not play_source(_, Object).
shut_out(Verb, Object, Rule, controlled_by_another(Object, Player)) :-
    optionless(Verb, Object), controller(Object, Player), not actor(Player), verb_rule(Verb, Rule).
shut_out(special, Object, "116.2", no_such_action(Object)) :- optionless(special, Object).
shut_out(play, Object, "305.1", no_land(Object)) :- optionless(play, Object), not type(Object, land).
shut_out(cast, Object, "305.9", is_land(Object)) :- optionless(cast, Object), type(Object, land).
shut_out(cast, Object, "118.6", no_mana_cost(Object)) :-
    optionless(cast, Object), not type(Object, land), zone(Object, hand), card(Object, Card), not mana_cost(Card, _).
shut_out(Verb, Object, Rule, wrong_zone(Object, within(Zone))) :-
    optionless(Verb, Object), usual_zone(Verb, hand), zone(Object, Zone), Zone != hand, verb_rule(Verb, Rule).

has_activated(Object) :- meant(activate, Object), ability(Object, _, Ability), activated(Ability, _).
works_here(Object) :- meant(activate, Object), present(Object, _, Ability), activated(Ability, _).
shut_out(activate, Object, "602.1", no_activated_ability(Object)) :-
    optionless(activate, Object), not has_activated(Object).
shut_out(activate, Object, "113.6", works_elsewhere(Object, within(Zone))) :-
    optionless(activate, Object), has_activated(Object), not works_here(Object), zone(Object, Zone).
remark(verdict, 11, "613.1f", stripped_by(Object, Source)) :-
    meant(activate, Object), change(Object, lose_all, _, Source).
remark(verdict, 11, "305.7", retyped_by(Object, Source)) :-
    meant(activate, Object), textless(Object), change(Object, clear_subtypes(land), _, Source).

remark(verdict, 10, Rule, Statement) :- shut_out(_, _, Rule, Statement).
remark(verdict, 10, Rule, no_such_way(Object)) :-
    optionless(Verb, Object), not shut_out(Verb, Object, _, _), verb_rule(Verb, Rule).
