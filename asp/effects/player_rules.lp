% Rules that effects lay on players: on drawing, on losing life, and protection.
% Reads: under/3. Derives: impossible/1, protected/2, untaps/1.

may_draw :- task(draws(_, _, _)).
heeds(Context, Key, Ability) :- may_draw, present(Context, Key, Ability), rule(Ability, _, most_draws(_)).
recalled(draws) :- mentions(most_draws).
noted(draws, Player, Card, 1) :- occurs(draws, Player, Card, 1), mentions(most_draws).
impossible(draw(Player)) :-
    under(Player, most_draws(Most), _), #count { Card : happened(draws, Player, Card, _) } >= Most.

% 121.3: a player can't choose to draw more than they may.
optional_draw(Context, Amount) :-
    instruction(Context, may(Players, (draw(Players, Amount); then(draw(Players, Amount), _)), _)).
may_draw :- optional_draw(_, _).
wants(Context, Amount) :- optional_draw(Context, Amount), mentions(most_draws).
:- agrees, optional_draw(Context, Amount), quantity(Context, Amount, Count), asked_player(Player),
   under(Player, most_draws(Most), _), #count { Card : happened(draws, Player, Card, _) } > Most - Count.

% 119.8
may_lose_life :- task(replace(_)).
may_lose_life :- instruction(_, (lose_life(_, _); exchange_life(_, _); damage(_, _, _); divided_damage(_, _))).
may_lose_life :- may_pay(_).
heeds(Context, Key, Ability) :- may_lose_life, present(Context, Key, Ability), rule(Ability, _, cant_lose_life).
impossible(lose_life(Player)) :- under(Player, cant_lose_life, _).
illegal("119.8", too_little_life) :- life_due(_, _), payer(Player), under(Player, cant_lose_life, _).

% 702.16b-e, 702.16j
heeds(Context, Key, Ability) :- minds_protection, present(Context, Key, Ability), rule(Ability, _, protected_from(_)).
wants(Context, Quality) :- heeds(Context, _, Ability), rule(Ability, _, protected_from(Quality)).
protected(Player, Source) :-
    under(Player, protected_from(Quality), from(Context, _, _)), meets(Context, Quality, Source).
deferring :- attempted(_, damage(_, Player, _), _), seat(Player, _), mentions(protected_from).

% 702.11d
heeds(Context, Key, Ability) :- targeting, present(Context, Key, Ability), rule(Ability, _, hexproof_from(_)).
wants(Context, Quality) :- heeds(Context, _, Ability), rule(Ability, _, hexproof_from(Quality)).
out_of_reach(Context, Player) :-
    aims(Context, _), under(Player, hexproof_from(Quality), from(Giver, _, _)), this(Context, Source),
    meets(Giver, Quality, Source), you(Context, You), You != Player.

% 502.3
heeds(Context, Key, Ability) :- task(untap_all), present(Context, Key, Ability), rule(Ability, _, untaps_with_others).
untaps(Object) :-
    task(untap_all), not bypassed(untap), under(Object, untaps_with_others, from(Context, _, _)), permanent(Object),
    you(Context, Player), not active_player(Player).
