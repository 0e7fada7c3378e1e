% State-based actions (704), checked again until none applies.
% Reads: task settle. Derives: acts/3, loses/1, settled/0.

checking :- task(settle), not game_over.

% 704.5a-c
loses(Player) :- checking, in_game(Player), life_total(Player, Life), Life <= 0, not under(Player, outlives_zero, _).
heeds(Context, Key, Ability) :- checking, present(Context, Key, Ability), rule(Ability, _, outlives_zero).
sought(Ability) :- task(settle), rule(Ability, _, outlives_zero).
loses(Player) :- checking, in_game(Player), drew_from_empty(Player).
loses(Player) :- checking, in_game(Player), counters(Player, "poison", Count), Count >= 10.
remove(drew_from_empty(Player)) :- checking, drew_from_empty(Player).

% 704.5d: a token off the battlefield ceases to exist.
strays(Object, Card, Zone, Owner) :-
    checking, token(Object), object(Object, Card, Zone, Owner), Zone != battlefield, Zone != phased_out.
remove(object(Object, Card, Zone, Owner)) :- strays(Object, Card, Zone, Owner).
add(former(Object, Card, Zone, Owner)) :- strays(Object, Card, Zone, Owner).

too_large :-
    checking, counters(_, pt(Power, Toughness), Count), largest_number(Largest),
    |Power| + |Toughness| > 2 * Largest / Count.

% 704.5f, 704.5i
discarded_by_rule(Object) :- checking, creature(Object), toughness(Object, Toughness), Toughness <= 0.
discarded_by_rule(Object) :-
    checking, permanent(Object), type(Object, planeswalker), not counters(Object, "loyalty", _).

% 704.5g-h
lethally_damaged(Object) :-
    checking, damage(Object, Damage), creature(Object), toughness(Object, Toughness), Damage >= Toughness.
lethally_damaged(Object) :- checking, deathtouched(Object), creature(Object).
remove(deathtouched(Object)) :- checking, deathtouched(Object).

% 704.5j: of a player's legendary permanents with one name, that player keeps one.
legend(Player, Name, Object) :-
    checking, supertype(Object, legendary), permanent(Object), name(Object, Name), controller(Object, Player),
    not under(Object, no_legend_rule, _).
heeds(Context, Key, Ability) :- checking, present(Context, Key, Ability), rule(Ability, _, no_legend_rule).
legend_clash(Player, Name) :- legend(Player, Name, One), legend(Player, Name, Other), One < Other.
{ keeps(Object) : legend(Player, Name, Object) } = 1 :- legend_clash(Player, Name).
discarded_by_rule(Object) :- legend_clash(Player, Name), legend(Player, Name, Object), not keeps(Object).
chosen(Player, keep, Object) :- keeps(Object), controller(Object, Player).
role(Object, kept) :- keeps(Object).

% 704.5k: only the newest world permanent stays, and none in a tie.
world(Object, Time) :- checking, supertype(Object, world), permanent(Object), timestamp(Object, Time).
discarded_by_rule(Object) :- world(Object, Time), world(Other, Later), Other != Object, Later >= Time.

% 704.5m-p
placing(Object) :- checking, permanent(Object), subtype(Object, aura).
placing(Object) :- checking, permanent(Object), attached(Object, _).
well_attached(Object) :- checking, attached(Object, Host), can_attach(Object, Host).
discarded_by_rule(Object) :-
    checking, placing(Object), subtype(Object, aura), not well_attached(Object), not bestowed_aura(Object).
falls_off(Object, Host) :-
    checking, attached(Object, Host), permanent(Object), not well_attached(Object), not subtype(Object, aura).
remove(attached(Object, Host)) :- falls_off(Object, Host).

% 704.5q. 704.8: a permanent that leaves now is remembered with both kinds.
cancelling(Object, Count) :-
    checking, counters(Object, pt(1, 1), Plus), counters(Object, pt(-1, -1), Minus), permanent(Object),
    Count = #min { Plus; Minus }.
counters_removed(Object, (pt(1, 1); pt(-1, -1)), Count) :- cancelling(Object, Count), not doomed(Object).

acts(game, move(Object, graveyard, plain), 1) :- discarded_by_rule(Object).
acts(game, move(Object, graveyard, destroyed(allowed)), 1) :- lethally_damaged(Object), not discarded_by_rule(Object).
doomed(Object) :- attempted(game, move(Object, graveyard, _), _).

% 704.3: repeat while anything happens.
unsettled :- checking, defeated(_).
unsettled :- checking, doomed(_).
unsettled :- strays(_, _, _, _).
unsettled :- falls_off(_, _).
unsettled :- cancelling(_, _).
board_changes :- unsettled.
then(99, settle) :- unsettled.
settled :- checking, not unsettled.

% 514.3a: anything that happens in the cleanup step gives players priority there.
active_gets_priority :- unsettled, step(cleanup), not priority(_).
active_gets_priority :- settled, waiting(_), step(cleanup), not priority(_).
