% Why a play is legal or not, but for its targets and its mana.
% Reads: task play(explain), in which illegal/2 forbids nothing. Derives: fault_shown/3, remark/4.

tried(Play, Object, Player) :- explaining, proposal(Play), this(Play, Object), option(Play, Player).
tried_barred(Object, Player, Rule, Reason) :- tried(Play, Object, Player), barred(Play, Rule, Reason).

fault_shown(no_priority, Rule, no_priority(Player)) :- tried_barred(_, Player, Rule, no_priority), not game_over.
fault_shown(no_priority, "104.1", game_is_over) :- tried_barred(_, _, _, no_priority), game_over.

fault_shown(not_sorcery_time, Rule, needs_sorcery_time(Object, Player, Obstacle)) :-
    tried_barred(Object, Player, Rule, not_sorcery_time), timing_obstacle(Player, Obstacle).
timing_obstacle(Player, turn_of(Active)) :- tried(_, _, Player), active_player(Active), Active != Player.
timing_obstacle(Player, in_step(Step)) :- tried(_, _, Player), step(Step), not main_phase(Step).
timing_obstacle(Player, on_stack(Entity)) :- tried(_, _, Player), rank(Entity, stack, Rank), top_rank(Rank).
keyword_decides(Object, flash) :- tried(Play, Object, _), casts(Play, _).

fault_shown(no_land_play_left, Rule, lands_used(Player, Played)) :-
    tried_barred(_, Player, Rule, no_land_play_left), lands_played(Player, Played).
remark(verdict, 11, "305.2", adds_land_plays(Source, More)) :-
    tried(Play, _, Player), plays_land(Play, _), under(Player, extra_lands(More), Source).

fault_shown(forbidden, "702.61a", has_split_second(Spell)) :-
    tried_barred(_, _, "702.61a", _), zone(Spell, stack), has_keyword(Spell, split_second).
fault_shown(forbidden, Rule, cant_be_cast(Object, Source)) :-
    tried_barred(Object, Player, Rule, forbidden), Rule = "601.3", under(Player, cant_cast(Selector), Source),
    Source = from(Context, _, _), meets(Context, Selector, Object).
fault_shown(forbidden, Rule, cant_be_activated(Object, Source)) :-
    tried_barred(Object, _, Rule, forbidden), Rule = "602.5", under(Object, cant_activate, Source).
fault_shown(forbidden, "602.5", cant_activate_that(Object, Source)) :-
    tried(Play, Object, _), activates(Play, Ability), kept_from(Object, Kind, Source), Kind != any,
    of_kind(Ability, Kind).
fault_shown(forbidden, "601.3a", cant_be_cast(Object, Source)) :-
    illegal("601.3a", forbidden), tried(_, Object, Player), under(Player, cant_cast_parity(_), Source).
fault_shown(too_many_spells_this_turn, Rule, spells_used(Player, Most, Source)) :-
    tried_barred(Object, Player, Rule, too_many_spells_this_turn), under(Player, at_most(cast, Most, Spells), Source),
    Source = from(Context, _, _), meets(Context, Spells, Object).
fault_shown(forbidden, "118.6", no_mana_cost(Object)) :- tried_barred(Object, _, "118.6", _).
fault_shown(forbidden, "107.3h", x_is_zero) :- explaining, illegal("107.3h", _).
fault_shown(forbidden, "715.3d", on_an_adventure(Object)) :- tried_barred(Object, _, "715.3d", _).
fault_shown(not_permitted, Rule, not_permitted(Source, Player, Object)) :-
    tried(Play, Object, Player), barred(Play, Rule, not_permitted), granted(Play, Source, _, _).
fault_shown(condition_unmet, Rule, condition_unmet(Object)) :- tried_barred(Object, _, Rule, condition_unmet).
fault_shown(already_used, Rule, already_used(Object)) :-
    tried(Play, Object, _), barred(Play, Rule, already_used), activates(Play, _).
fault_shown(already_used, Rule, leave_used(Source)) :-
    tried(Play, _, _), barred(Play, Rule, already_used), granted(Play, Source, _, _).
fault_shown(wrong_modes, "700.2d", mode_repeated) :- explaining, illegal("700.2d", _).

% Costs other than mana.
cost_fault(Play, Rule, Reason) :- tried(Play, _, _), fault(Play, Rule, Reason).
fault_shown(already_tapped, Rule, is_tapped(Object)) :-
    cost_fault(Play, Rule, already_tapped), tapping(Play, Object), tapped(Object).
fault_shown(already_untapped, Rule, is_untapped(Object)) :-
    cost_fault(Play, Rule, already_untapped), untapping(Play, Object), not tapped(Object).
fault_shown(summoning_sick, Rule, too_new(Object)) :- cost_fault(Play, Rule, summoning_sick), this(Play, Object).
keyword_decides(Object, haste) :- tried(Play, Object, _), sick(Object), charged_part(Play, Object, (tap; untap)).
fault_shown(too_few_counters, Rule, too_few_counters(Object, counter(Kind), Due)) :-
    cost_fault(Play, Rule, too_few_counters), counters_due(Play, Object, Kind, Due).
fault_shown(nothing_to(Verb), Rule, nothing_to_give(Object, Player, Verb)) :-
    cost_fault(Play, Rule, nothing_to(Verb)), tried(Play, Object, Player).
fault_shown(too_little_life, "119.4", too_little_life(Player, Life)) :- tried(_, _, Player), life_total(Player, Life).

fault_shown(wrong_modes, "700.2", takes_modes(Object, between(Min, Max))) :-
    tried(_, Object, _), announces(_, Ability), modes(Ability, Min, Max), not illegal("700.2d", _), not all_modes,
    mode(Ability, Mode) : request(mode(_, Mode)).

% What allows it.
allowed(Play, Object, Player) :- faultless, tried(Play, Object, Player).
remark(verdict, 1, "305.1", may_play_land(Player, Object)) :- allowed(Play, Object, Player), plays_land(Play, _).
remark(verdict, 1, "117.1a", may_cast_slowly(Player, Object)) :-
    allowed(Play, Object, Player), casts(Play, _), not quick(Object), sorcery_time(Player).
remark(verdict, 1, "117.1a", may_cast_instant(Player, Object)) :-
    allowed(Play, Object, Player), casts(Play, _), type(Object, instant).
remark(verdict, 1, "702.8a", may_cast_with_flash(Player, Object)) :-
    allowed(Play, Object, Player), casts(Play, _), has_keyword(Object, flash).
remark(verdict, 1, "609.4", may_cast_as_flash(Player, Object, Source)) :-
    allowed(Play, Object, Player), casts(Play, _), under(Object, has_flash, Source).
remark(verdict, 1, "601.3", lets_play(Object, Source)) :-
    allowed(Play, Object, _), granted(Play, Source, _, _).
remark(verdict, 1, "117.1b", may_activate(Player, Object)) :- allowed(Play, Object, Player), activates(Play, _).
remark(verdict, 1, "116.2", may_take_special(Player, Name, Object)) :-
    allowed(Play, Object, Player), special_play(Play, _, Name, _).
