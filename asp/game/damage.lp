% The results of damage (120), and gaining and losing life (119).
% Reads: performs/3. Derives: the changes, and occurs/4.

deals(Source, Recipient, Kind, Amount) :- performs(_, damage(Source, Recipient, Kind), Amount).
dealt(Source, Recipient, Amount) :- deals(Source, Recipient, _, Amount).

occurs(Kind, Source, Recipient, Amount) :- deals(Source, Recipient, Kind, Amount).
occurs(damage, Source, Recipient, Amount) :- dealt(Source, Recipient, Amount).
occurs(is_damaged, Recipient, none, Total) :-
    dealt(_, Recipient, _), Total = #sum { Amount, Source : dealt(Source, Recipient, Amount) }.

% 120.3a-b: a player loses life, or gets poison counters from infect.
life_damage(Source, Player, Amount) :-
    dealt(Source, Player, Amount), seat(Player, _), not infects(Source, Player), not under(Player, cant_lose_life, _).
life_lost(Player, Total, damage) :-
    life_damage(_, Player, _), not floored(Player),
    Total = #sum { Amount, Source : life_damage(Source, Player, Amount) }.
poisons(Source, Player, Amount, infect) :- dealt(Source, Player, Amount), infects(Source, Player).
infects(Source, Player) :- dealt(Source, Player, _), seat(Player, _), has_keyword(Source, infect).
infects(Source, Player) :- dealt(Source, Player, _), under(Player, takes_poison, _).
heeds(Context, Key, Ability) :- hurting, present(Context, Key, Ability), rule(Ability, _, takes_poison).
sought(Ability) :- narrow, hurting, rule(Ability, _, takes_poison).

% 120.3g
poisons(Source, Player, Amount, Key) :-
    deals(Source, Player, combat_damage, _), seat(Player, _), ability(Source, Key, Ability),
    keyword(Ability, toxic(Amount)).
marks_with(Source, Player, "poison", Total) :-
    poisons(Source, Player, _, _), Total = #sum { Amount, Tag : poisons(Source, Player, Amount, Tag) }.

% 120.3c: a planeswalker loses loyalty.
loyalty_damage(Object, Total) :-
    dealt(_, Object, _), type(Object, planeswalker), Total = #sum { Amount, Source : dealt(Source, Object, Amount) }.
counters_removed(Object, "loyalty", Total) :- loyalty_damage(Object, Total).

% 120.3d-e: a creature has it marked, or gets -1/-1 counters from wither or infect.
withering(Source) :- dealt(Source, _, _), has_keyword(Source, (wither; infect)).
adjust(damage(Object), Amount, Source) :- dealt(Source, Object, Amount), type(Object, creature), not withering(Source).
marks_with(Source, Object, pt(-1, -1), Amount) :-
    dealt(Source, Object, Amount), type(Object, creature), withering(Source).
add(deathtouched(Object)) :- dealt(Source, Object, _), type(Object, creature), has_keyword(Source, deathtouch).

% Counters and lifelink's life (120.3f) are events of their own, which other effects can replace.
follows(counters(Recipient, Player), put_counters(Recipient, Kind, Player), Total) :-
    marks_with(Source, Recipient, Kind, _), controller(Source, Player),
    Total = #sum { Amount, Each : marks_with(Each, Recipient, Kind, Amount), controller(Each, Player) }.
follows(Source, gain_life(Player), Total) :-
    dealt(Source, _, _), has_keyword(Source, lifelink), controller(Source, Player),
    Total = #sum { Amount, Recipient : dealt(Source, Recipient, Amount) }.
then(30, act(no_effect, Action, Amount, Tag)) :- follows(Tag, Action, Amount).

life_lost(Player, Amount, effect) :- performs(_, lose_life(Player), Amount).
adjust(life(Player), -Amount, How) :- life_lost(Player, Amount, How).
occurs(loses_life, Player, none, Amount) :- life_lost(Player, Amount, _).

adjust(life(Player), Amount, gain) :- performs(_, gain_life(Player), Amount).
occurs(gains_life, Player, none, Amount) :- performs(_, gain_life(Player), Amount).

% What "this way" counts.
tallies(Cause, damage, Amount, by(Source, Recipient)) :- performs(Cause, damage(Source, Recipient, _), Amount).
tallies(Cause, loses_life, Amount, Player) :- performs(Cause, lose_life(Player), Amount).
tallies(Cause, loses_life, Amount, by(Source, Player)) :-
    performs(Cause, damage(Source, Player, _), Amount), life_damage(Source, Player, _).
% 120.4a
tallies(Cause, excess, Excess, Object) :-
    performs(Cause, damage(Source, Object, _), Amount), creature(Object), toughness(Object, Toughness),
    not has_keyword(Source, deathtouch), mentions(so_far(excess)),
    Left = #sum { Toughness; -Marked, marked : damage(Object, Marked) },
    Excess = Amount - (Left + |Left|) / 2, Excess > 0.
tallies(Cause, excess, Amount - 1, Object) :-
    performs(Cause, damage(Source, Object, _), Amount), creature(Object), has_keyword(Source, deathtouch), Amount > 1.
tallies(Cause, excess, Amount - Loyalty, Object) :-
    performs(Cause, damage(_, Object, _), Amount), type(Object, planeswalker), not creature(Object),
    counters(Object, "loyalty", Loyalty), Amount > Loyalty.
tallies(Cause, gains_life, Amount, Player) :- performs(Cause, gain_life(Player), Amount).
adjust(number(Cause, so_far(Event)), Amount, Tag) :-
    tallies(Cause, Event, Amount, Tag), Cause != game, Cause != no_effect, mentions(so_far(Event)).
