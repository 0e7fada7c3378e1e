% The way of every event: attempted, perhaps replaced, performed, and then seen by triggers and the turn's history.
% Reads: acts(Cause, Action, Amount), occurs(Event, Subject, Other, Amount), board_changes/0.
% Derives: performs/3 or defers/3, and the tasks that follow any change.

acts(Cause, Action, Amount) :- task(act(Cause, Action, Amount, _)), not game_over.

% 120.8, 119.10: an amount of 0 is no event.
attempted(Cause, Action, Amount) :- acts(Cause, Action, Amount), Amount > 0, not impossible(Action).

% 614.17: what can't happen isn't replaced either.
impossible(move(Object, graveyard, destroyed(How))) :-
    acts(_, move(Object, graveyard, destroyed(How)), _), has_keyword(Object, indestructible).
heeds(Context, Key, Ability) :- may_gain_life, present(Context, Key, Ability), rule(Ability, _, cant_gain_life).
may_gain_life :- task(act(_, gain_life(_), _, _)).
impossible(gain_life(Player)) :- under(Player, cant_gain_life, _).

% Simultaneous events stay together: if one may be replaced, all wait for effects/replacement.lp.
considered(Action) :- attempted(_, Action, _).
deferring :- attempted(_, Action, _), aspect(Action, enters, _, _), mentions(would(enters, Subjects)), Subjects != self.
deferring :-
    attempted(_, Action, _), aspect(Action, Event, _, _), mentions(would(Event)),
    Event = (leaves; dies; destroyed; to_graveyard; draws).
deferring :-
    attempted(_, Action, _), aspect(Action, Event, _, _), mentions(would(Event)), Event != enters, Event != leaves,
    Event != dies, Event != destroyed, Event != to_graveyard, Event != draws.
deferring :-
    attempted(_, move(Object, battlefield(_), _), _), card(Object, Card), says(Card, would(enters)).
deferring :- attempted(_, damage(_, Object, _), _), ability(Object, _, Ability), protection(Ability, _).
deferring :- attempted(_, move(Object, battlefield(_), _), _), card(Object, Card), printed_loyalty(Card, _).
deferring :- attempted(_, move(Object, battlefield(_), _), _), arrives(Object, with_counters(_, _)).
deferring :-
    attempted(_, move(Object, battlefield(_), _), _), subtype(Object, aura), not arrives(Object, attached(_)).

performs(Cause, Action, Amount) :- attempted(Cause, Action, Amount), not deferring.
defers(Cause, Action, Amount) :- attempted(Cause, Action, Amount), deferring.

add(pending(new(Action), new(batch), Cause, Action, Amount)) :- defers(Cause, Action, Amount).
add(arrival(Object, Manner)) :- defers(_, move(Object, _, _), _), arrives(Object, Manner).
then(10, replace(new(batch))) :- defers(_, _, _).

% 614.12: replacements see a permanent as it would be on the battlefield.
previews(Object, Player) :- defers(_, move(Object, battlefield(Player), _), _).
add(entering(Object, Player)) :- previews(Object, Player).
then(5, wipe(change); 6, layers(0, 0)) :- previews(_, _), mentions(modifies).

% aspect(Action, Event, Subject, Other): what a replacement effect can see an action as.
aspect(damage(Source, Recipient, Kind), (damage; Kind), Source, Recipient) :-
    considered(damage(Source, Recipient, Kind)).
aspect(gain_life(Player), gains_life, Player, none) :- considered(gain_life(Player)).
aspect(draw(Player), draws, Player, none) :- considered(draw(Player)).
aspect(create(Player, Card, State, Variable), creates_tokens, Player, none) :-
    considered(create(Player, Card, State, Variable)).
aspect(put_counters(Holder, Kind, Player), (gets_counters(Kind); gets_any_counters), Holder, Player) :-
    considered(put_counters(Holder, Kind, Player)).
aspect(move(Object, battlefield(Player), Why), enters, Object, Player) :-
    considered(move(Object, battlefield(Player), Why)).
aspect(move(Object, graveyard, Why), to_graveyard, Object, Player) :-
    considered(move(Object, graveyard, Why)), object(Object, _, _, Player).
aspect(move(Object, To, Why), leaves, Object, Player) :-
    considered(move(Object, To, Why)), permanent(Object), controller(Object, Player).
aspect(move(Object, graveyard, Why), dies, Object, Player) :-
    considered(move(Object, graveyard, Why)), permanent(Object), controller(Object, Player).
aspect(move(Object, To, destroyed(How)), destroyed, Object, Player) :-
    considered(move(Object, To, destroyed(How))), controller(Object, Player).

occurs(exiled, Object, Player, 1) :- leaves(Object, exile, _, Player).

% An event is recorded only if some card of the scenario can ask about it.
% Naming each kind lets the slicer drop the rules for the others.
noted(Event, Subject, Other, Amount) :-
    occurs(Event, Subject, Other, Amount), mentions(Event),
    Event = (enters; leaves; dies; exiled; destroyed; sacrificed; to_graveyard; discarded; cast; land_played;
             activates(_); targeted; becomes_tapped; becomes_untapped; tapped_for_mana; attacks; blocks;
             becomes_blocked; blocks_creature; combat_damage; noncombat_damage; is_damaged; gains_life; loses_life;
             draws; scries; surveils; gets_counters(_); gets_any_counters; control_lost; begins(_)).
noted(damage, Source, Recipient, Amount) :-
    occurs(damage, Source, Recipient, Amount),
    mentions((on(damage); this_turn(damage); times_this_turn(damage); did(damage); damaged_by)).

% The commonest events have rules of their own, so that a stage is sent only what the cards say about its events.
heard(Event, Subject, Other, Amount) :-
    noted(Event, Subject, Other, Amount), mentions(on(Event)),
    Event = (cast; dies; leaves; to_graveyard; becomes_tapped; tapped_for_mana; targeted; attacks; draws).
heard(Event, Subject, Other, Amount) :-
    noted(Event, Subject, Other, Amount), mentions(on(Event)), Event != enters, Event != cast, Event != dies,
    Event != leaves, Event != to_graveyard, Event != becomes_tapped, Event != tapped_for_mana, Event != targeted,
    Event != attacks, Event != draws.
heard(Event, Subject, Other, Amount) :- noted(Event, Subject, Other, Amount), listened(Event).
listened(enters) :- mentions(on(enters, Subjects)), Subjects != self.

% Most abilities that hear entering are the entering permanent's own.
listened(enters) :- enters(Object, _), card(Object, Card), says(Card, on(enters)).
listened(enters) :- mentions(on(enters, self)), mentions(gain).
add(occurred(Event, Subject, Other, Amount)) :- heard(Event, Subject, Other, Amount).

recalled(Event) :- mentions((this_turn(Event); times_this_turn(Event))).
recalled(damage) :- mentions(damaged_by).
adjust(happened(Event, Subject, Other), Amount, 0) :- noted(Event, Subject, Other, Amount), recalled(Event).

% 603.10a: some triggers look back in time, so they are found before the layers are applied afresh.
looks_back(leaves; dies; exiled; destroyed; sacrificed; control_lost; becomes_tapped; tapped_for_mana).
looking_back :- heard(Event, _, _, _), looks_back(Event).
then(3, triggers(before)) :- looking_back.
then(84, triggers(after)) :- heard(Event, _, _, _), not looks_back(Event).

board_changes :- performs(_, _, _).
then(80, wipe(change); 81, layers(0, 0)) :- board_changes, mentions(modifies).
then(82, aftermath(noticed)) :- board_changes, mentions((control; as_long_as; add_type; remove_type; clear_types)).
