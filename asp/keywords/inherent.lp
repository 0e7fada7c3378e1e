% Triggered abilities that the rules give to a player, which have no source (725.2, 702.179d, 728.1).
% Reads: the player's designations, speed and counters. Derives: triggered/2, and what each does as it resolves.

inherent(monarch_draws).
inherent(monarch_falls).
inherent(speed_increases).
inherent(radiation).

awaited(begins(end); combat_damage) :- designated(_, monarch).
awaited(loses_life) :- number(Player, speed, Speed), Speed < 4, active_player(Player).
awaited(begins(main1)) :- counters(_, "rad", _).
listened(Event) :- awaited(Event).
noted(Event, Subject, Other, Amount) :- occurs(Event, Subject, Other, Amount), awaited(Event).

triggered(from(Player, Ability, Ability), about(Player, Subject, none, 1)) :- by_rule(Player, Ability, Subject).
you(Player, Player) :- in_question(Event, _, _, _), awaited(Event), seat(Player, _).

by_rule(Player, monarch_draws, Player) :- designated(Player, monarch), in_question(begins(end), Player, _, _).
then(1, do(Entity, draw(you, 1))) :- resolving(Entity), stack_ability(Entity, monarch_draws).

by_rule(Player, monarch_falls, Source) :- designated(Player, monarch), in_question(combat_damage, Source, Player, _).
add(bound(Trigger, subject, Subject)) :- made(Trigger, monarch_falls, _, about(_, Subject, _, _), _).
then(1, do(Entity, designate_only(controller_of(subject), monarch))) :-
    resolving(Entity), stack_ability(Entity, monarch_falls).

by_rule(Player, speed_increases, Player) :-
    number(Player, speed, Speed), Speed < 4, active_player(Player), in_question(loses_life, Opponent, _, _),
    Opponent != Player, not used(Player, speed).
add(used(Player, speed)) :- by_rule(Player, speed_increases, _).
then(1, do(Entity, note(you, speed, least(4, plus(stat(noted(speed), you), 1))))) :-
    resolving(Entity), stack_ability(Entity, speed_increases).

by_rule(Player, radiation, Player) :- counters(Player, "rad", _), in_question(begins(main1), Player, _, _).
then(1, do(Entity, then(lift(you, stat(counters("rad"), you), 1),
                   then(let(2, count(and(var(1), non(type(land))))),
                   then(move(var(1), graveyard, none),
                   then(lose_life(you, number(2)), remove_counters(you, "rad", number(2)))))))) :-
    resolving(Entity), stack_ability(Entity, radiation).

% 725.4, 726.4
passes_on(Player, Name) :- departing(Player), designated(Player, Name), Name = (monarch; initiative).
remove(designated(Player, Name)) :- passes_on(Player, Name).
heir(Player) :- passes_on(_, _), active_player(Player), in_game(Player).
heir(Next) :- passes_on(_, _), active_player(Player), lost(Player), next_player(Player, Next).
designates(Player, Name) :- passes_on(_, Name), heir(Player).
occurs(does(take_initiative), Player, none, 1) :- passes_on(_, initiative), heir(Player).

% The initiative's abilities make tokens, so they are emblems that the first card to give it brings.
% A position that begins with it has a card for that, of which only this part is followed.
then(0, do(new(initiative), Emblems)) :-
    setting_up, mentions(card("The Initiative", Card)), printed_ability(Card, _, Ability),
    effect(Ability, then(if(_, nothing, Emblems), _)), not number(_, initiative_rules, _).
