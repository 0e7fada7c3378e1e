% What happened to each object and player as a script ran: why something died, or a player lost.
% Reads: tracing, and the events and state-based actions of any stage. Derives: remark/4, trace/1.

remark(Recipient, 1, "510.2", dealt_in_combat(Source, Amount, Recipient)) :-
    tracing, deals(Source, Recipient, combat_damage, Amount).
remark(Recipient, 1, "120.3", dealt(Source, Amount, Recipient)) :-
    tracing, deals(Source, Recipient, Kind, Amount), Kind != combat_damage.
remark(Player, 1, "119.3", loses_life(Player, Amount, by(Cause))) :-
    tracing, performs(Cause, lose_life(Player), Amount).
remark(Player, 1, "119.3", gains_life(Player, Amount, by(Cause))) :-
    tracing, performs(Cause, gain_life(Player), Amount).
remark(Player, 1, "119.4", pays_life(Player, Amount)) :- tracing, paying, payer(Player), life_due(_, Amount).

% 704.5
losing(Player) :- tracing, checking, loses(Player).
remark(Player, 100, "704.5a", loses_at(Player, Life)) :- losing(Player), life_total(Player, Life), Life <= 0.
remark(Player, 100, "704.5b", loses_drawing(Player)) :- losing(Player), drew_from_empty(Player).
remark(Player, 100, "704.5c", loses_poisoned(Player, Count)) :-
    losing(Player), counters(Player, "poison", Count), Count >= 10.
remark(Player, 100, "704.6c", loses_to_commander(Player, Total, Commander)) :-
    losing(Player), commander_damage(Commander, Player, Total), Total >= 21.
remark(Player, 100, "104.3e", made_to_lose(Player, Context)) :-
    tracing, loses(Player), instruction(Context, lose(_)).
remark(Player, 100, "104.2b", made_to_win(Player, Context)) :- tracing, wins(Player), instruction(Context, win(_)).
remark(Player, 101, "101.2", cant_lose(Player, Source)) :- tracing, loses(Player), under(Player, cant_lose, Source).
remark(Player, 101, "101.2", cant_win(Player, Source)) :- tracing, wins(Player), under(Player, cant_win, Source).
remark(Player, 102, none, so_loses(Player)) :- tracing, eliminated(Player).

condemned(Object) :- tracing, discarded_by_rule(Object).
sentence(Object, "704.5f", no_toughness(Object, Toughness)) :-
    condemned(Object), creature(Object), toughness(Object, Toughness), Toughness <= 0.
sentence(Object, "704.5i", no_loyalty(Object)) :-
    condemned(Object), type(Object, planeswalker), not counters(Object, "loyalty", _).
sentence(Object, "704.5j", legend_rule(Object, Player)) :-
    condemned(Object), legend(Player, Name, Object), legend_clash(Player, Name), not keeps(Object).
sentence(Object, "704.5k", world_rule(Object, Other)) :-
    condemned(Object), world(Object, Time), world(Other, Later), Other != Object, Later >= Time.
sentence(Object, "704.5m", loose_aura(Object)) :- condemned(Object), subtype(Object, aura), not well_attached(Object).
sentence(Object, "704.5v", no_defense(Object)) :- condemned(Object), subtype(Object, siege).
sentence(Object, "704.5z", older_role(Object)) :-
    condemned(Object), role_on(Host, Player, Object, Time), role_on(Host, Player, _, Later), Later > Time.
sentence(Object, "704.5s", last_chapter(Object)) :-
    tracing, checking, acts(game, move(Object, _, sacrificed), _), subtype(Object, saga).
remark(Object, 100, "704.5", state_based(Object)) :- condemned(Object), not sentence(Object, _, _).
wounded(Object) :- tracing, lethally_damaged(Object), not discarded_by_rule(Object).
sentence(Object, "704.5g", lethal_damage(Object, Damage, Toughness)) :-
    wounded(Object), damage(Object, Damage), toughness(Object, Toughness), Damage >= Toughness.
sentence(Object, "704.5h", deathtouched(Object)) :- wounded(Object), deathtouched(Object).
remark(Object, 100, Rule, Statement) :- sentence(Object, Rule, Statement).
queried(Object, size) :- sentence(Object, ("704.5f"; "704.5g"), _), boosted(Object).
queried(Object, size) :- sentence(Object, ("704.5f"; "704.5g"), _), size_set(Object, _, _, _).

remark(Object, 101, "702.12b", indestructible(Object)) :-
    tracing, acts(_, move(Object, graveyard, destroyed(_)), _), has_keyword(Object, indestructible).

replaced_for(Subject, Effect, How) :- tracing, applies(Event, Effect, How, _), concerns(Event, Subject).
remark(Object, 1, "701.19a", regenerates(Object, Effect)) :- replaced_for(Object, Effect, regenerate).
remark(Subject, 1, "702.16e", protection_prevents(Subject)) :- replaced_for(Subject, protection, _).
remark(Object, 1, "122.1c", shield_spent(Object)) :- replaced_for(Object, shield_counter, _).
remark(Object, 1, "122.1h", finality(Object)) :- replaced_for(Object, finality_counter, _).
preventing(Subject, from(Context, Key, Ability)) :-
    replaced_for(Subject, from(Context, Key, Ability), (prevent; prevent(_); shield(_))).
remark(Subject, 1, "615.1", prevents(Effect, Subject)) :- preventing(Subject, Effect).
altering_for(Subject, Effect) :-
    replaced_for(Subject, Effect, How), Effect = from(_, _, _), How != regenerate, not preventing(Subject, Effect).
on_damage(Effect) :- altering_for(_, Effect), picks(Event, Effect), event(Event, _, damage(_, _, _), _).
remark(Subject, 1, "614.1", changes_damage(Effect, Subject)) :- altering_for(Subject, Effect), on_damage(Effect).
remark(Object, 1, "614.12", changes_entering(Effect, Object)) :- altering_for(Object, Effect), entering(Object, _).
remark(Subject, 1, "614.1", replaces_for(Effect, Subject)) :-
    altering_for(Subject, Effect), not on_damage(Effect), not entering(Subject, _).

traced_move(Object, Cause, To, Why) :- tracing, performs(Cause, move(Object, _, _), _), moves(Object, To, Why).
trace(moved(Object, From, To)) :- traced_move(Object, _, To, _), zone(Object, From).
way_out(Object, "701.8a", destroyed(Object, by(Cause), zone(To))) :- traced_move(Object, Cause, To, destroyed(_)).
way_out(Object, "701.21a", sacrificed(Object, by(Cause), zone(To))) :- traced_move(Object, Cause, To, sacrificed).
way_out(Object, "701.9a", discarded(Object, by(Cause), zone(To))) :- traced_move(Object, Cause, To, discarded).
remark(Object, 2, Rule, Statement) :- way_out(Object, Rule, Statement), not sentence(Object, _, _).
remark(Object, 102, none, so_goes(zone(To))) :- traced_move(Object, _, To, _), sentence(Object, _, _).
remark(Object, 2, "400.7", goes(Object, by(Cause), zone(To))) :-
    traced_move(Object, Cause, To, _), not way_out(Object, _, _), not sentence(Object, _, _).
remark(Object, 1, "118.1", paid_with(Object, Source)) :-
    tracing, paying, consumes(Play, Object), play_source(Play, Source).
