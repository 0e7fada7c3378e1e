% What forbids a play before any choice is made (117.1, 305.1-2, 601.3, 602.5, 606.3).
% Reads: option/2. Derives: barred(Play, Rule, Reason).

barred(Play, "117.1", no_priority) :- at_will, option(Play, Player), not can_get_priority(Player).

% 702.62a: suspending a card is open when casting it would be.
as_if_casting(Play, Form) :- casts(Play, Form).

% 702.61a
hushed :- zone(Spell, stack), has_keyword(Spell, split_second).
barred(Play, "702.61a", forbidden) :- hushed, as_if_casting(Play, _).
barred(Play, "702.61a", forbidden) :- hushed, activates(Play, Ability), not mana_ability(Ability).

barred(Play, "305.1", not_sorcery_time) :- at_will, plays_land(Play, _), option(Play, Player), not sorcery_time(Player).
barred(Play, "305.3", not_their_turn) :-
    offered_now(_, _, _), plays_land(Play, _), option(Play, Player), not active_player(Player).
heeds(Context, Key, Ability) :- plays_land(_, _), present(Context, Key, Ability), rule(Ability, _, extra_lands(_)).
barred(Play, "305.2", no_land_play_left) :-
    plays_land(Play, _), option(Play, Player), lands_played(Player, Played),
    #sum { More, Source : under(Player, extra_lands(More), Source) } < Played.

heeds(Context, Key, Ability) :-
    as_if_casting(_, _), present(Context, Key, Ability), rule(Ability, _, (has_flash; cant_cast(_))).
heeds(Object, Key, Ability) :- as_if_casting(_, Object), ability(Object, Key, Ability), rule(Ability, self, has_flash).
quick(Object) :- as_if_casting(_, Object), type(Object, instant).
quick(Object) :- as_if_casting(_, Object), has_keyword(Object, flash).
quick(Object) :- under(Object, has_flash, _).
barred(Play, "117.1a", not_sorcery_time) :-
    as_if_casting(Play, Object), option(Play, Player), at_will, not quick(Object), not any_time(Play),
    not sorcery_time(Player).
barred(Play, "601.3", forbidden) :-
    as_if_casting(Play, Object), option(Play, Player), under(Player, cant_cast(Selector), from(Context, _, Ability)),
    meets(Context, Selector, Object), not hangs_on_x(Play, Ability).

% 205.4e
barred(Play, "205.4e", no_legend) :-
    casts(Play, Object), supertype(Object, legendary), type(Object, (instant; sorcery)), option(Play, Player),
    not legend_keeper(Player).
legend_keeper(Player) :-
    permanent(Object), supertype(Object, legendary), type(Object, (creature; planeswalker)), controller(Object, Player).

proviso(Play, "601.3", Condition) :- casts(Play, Object), ability(Object, _, Ability), cast_only_if(Ability, Condition).
proviso(Play, "118.9", Condition) :- basis(Play, instead(_, Ability)), condition(Ability, Condition).
proviso(Play, "602.5", Condition) :- activates(Play, Ability), condition(Ability, Condition).
wants(Play, Condition) :- proviso(Play, _, Condition).
barred(Play, Rule, condition_unmet) :- proviso(Play, Rule, Condition), not holds(Play, Condition).

loyalty_ability(Ability) :- activated(Ability, Cost), cost(Cost, loyalty(_)).
barred(Play, "602.5d", not_sorcery_time) :-
    activates(Play, Ability), sorcery_timing(Ability), option(Play, Player), not sorcery_time(Player),
    not any_time(Play).
barred(Play, "606.3", not_sorcery_time) :-
    activates(Play, Ability), loyalty_ability(Ability), option(Play, Player), not sorcery_time(Player),
    not any_time(Play).
barred(Play, "606.3", already_used) :-
    activates(Play, Ability), loyalty_ability(Ability), play_source(Play, Object), used(Object, loyalty),
    not second_chance(Object).
heeds(Context, Key, Ability) :- activates(_, _), present(Context, Key, Ability), rule(Ability, _, second_loyalty).
second_chance(Object) :- under(Object, second_loyalty, _), not used(Object, loyalty_again).
barred(activate(Object, Key, Ability), "602.5b", already_used) :-
    option(activate(Object, Key, Ability), _), used(Object, key(Key)).
barred(activate(Object, Key, Ability), "702.177a", already_used_once) :-
    option(activate(Object, Key, Ability), _), exhausted(Object, Key).
heeds(Context, Key, Ability) :- considering, present(Context, Key, Ability), rule(Ability, _, cant_activate).
barred(Play, "602.5", forbidden) :- activates(Play, _), play_source(Play, Object), under(Object, cant_activate, _).

% 602.5: a player may be kept from some kinds of ability. What stops every kind is as good as a rule on the source.
heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, cant_use(_, _)).
wants(Context, Sources) :- heeds(Context, _, Ability), rule(Ability, _, cant_use(Sources, _)).
kept_from(Object, Kind, from(Context, Key, Ability)) :-
    under(Player, cant_use(Sources, Kind), from(Context, Key, Ability)), meets(Context, Sources, Object),
    controller(Object, Player).
under(Object, cant_activate, Effect) :- kept_from(Object, any, Effect).
barred(Play, "602.5", forbidden) :-
    activates(Play, Ability), play_source(Play, Object), kept_from(Object, Kind, _), of_kind(Ability, Kind).

% 101.2: a limit on the spells that a player casts in a turn.
heeds(Context, Key, Ability) :-
    as_if_casting(_, _), present(Context, Key, Ability), rule(Ability, _, at_most(cast, _, _)).
wants(Context, Spells) :- heeds(Context, _, Ability), rule(Ability, _, at_most(_, _, Spells)).
recalled(Event) :- mentions(at_most(Event)).
barred(Play, "601.3", too_many_spells_this_turn) :-
    as_if_casting(Play, Form), option(Play, Player), under(Player, at_most(cast, Most, Spells), from(Context, _, _)),
    meets(Context, Spells, Form),
    #count { Spell : happened(cast, Spell, Player, _), meets(Context, Spells, Spell) } >= Most.

any_time(Play) :- using(Play, flash).
x_floor(Play, Least) :- activates(Play, Ability), x_at_least(Ability, Least).
x_floor(Play, Least) :-
    casts(Play, Form), ability(Form, _, Ability), x_at_least(Ability, Least), not activated(Ability, _).
illegal("107.3", x_too_small) :- proposed(Play, X, _, _), x_floor(Play, Least), X < Least.

% 307.5: this forbids even what an effect casts as it resolves.
heeds(Context, Key, Ability) :- as_if_casting(_, _), present(Context, Key, Ability), rule(Ability, _, casts_as_sorcery).
slowed(Play, Player) :- as_if_casting(Play, _), option(Play, Player), under(Player, casts_as_sorcery, _).
barred(Play, "307.5", not_sorcery_time) :- slowed(Play, Player), not sorcery_time(Player).
barred(Play, "307.5", not_sorcery_time) :- slowed(Play, _), offered_now(_, _, _).

heeds(Context, Key, Ability) :- activates(_, _), present(Context, Key, Ability), rule(Ability, _, uses_any_time(_, _)).
wants(Context, Sources) :- heeds(Context, _, Ability), rule(Ability, _, uses_any_time(Sources, _)).
any_time(Play) :-
    activates(Play, Ability), option(Play, Player), under(Player, uses_any_time(Sources, Kind), from(Context, _, _)),
    of_kind(Ability, Kind), play_source(Play, Object), meets(Context, Sources, Object).
