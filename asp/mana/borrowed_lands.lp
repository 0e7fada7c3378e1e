% Leave to tap other players' lands for mana, which is then marked by the effect that gave the leave (106.6, 602.2).
% Reads: taps_lands(Ability) of a lasting effect. Derives: the sources and options that it adds.

focus(Effect) :- paid_for, lasting(Effect, Ability, _), taps_lands(Ability).
anyone_pays :- paid_for, taps_lands(_).

% Mana in a pool is a lasting effect of the same ability, and gives no leave.
land_leave(Leave, Player) :-
    lasting(Effect, Leave, Duration), Duration != end_of_step, taps_lands(Leave), controlled(Effect, Player), paid_for.
borrowed_land(Land, Key, Ability, Player, Leave) :-
    land_leave(Leave, Player), permanent(Land), type(Land, land), controller(Land, Other), Other != Player,
    present(Land, Key, Ability), taps_for_mana(Ability).
origin(Land, Leave) :- borrowed_land(Land, _, _, _, Leave).

% In the course of a payment.
mana_source(maker(Land, Ability, borrowed(Player, Leave)), Key, Player, Cost) :-
    borrowed_land(Land, Key, Ability, Player, Leave), may_pay(Player), activated(Ability, Cost).
mana_context(maker(Land, Ability, borrowed(Player, Leave)), Land) :- borrowed_land(Land, _, Ability, Player, Leave).
limited_use(Use, Land, Leave) :- activation(Use, maker(Land, _, borrowed(_, Leave))).

% As a play of its own.
option(activate(Land, lent(Player, Key), Ability), Player) :-
    verb(activate), actor(Player), usable(Land), borrowed_land(Land, Key, Ability, Player, _).
spendable(maker(Land, Ability, plain)) :- borrowed_land(Land, _, Ability, Player, _), actor(Player).
floats(direct, Player, Leave, Type, Count) :-
    direct_yield(maker(Land, Ability, _), _, Total), announcer(Player), borrowed_land(Land, _, Ability, Player, Leave),
    amount(Total, Type, Count).

% The rest of asp/mana takes a source's controller for the player who taps it.
borrowed_mana(Ability, Mana) :- borrowed_land(_, _, Ability, _, _), produces(Ability, Mana).
borrowed_mana(Ability, (One; Other)) :- borrowed_mana(Ability, one_or(One, Other)).
same_for_anyone(Mana) :- borrowed_mana(_, Mana), Mana = (mana(_, _, _, _, _, _); one_or(_, _); all_one(1, any_color)).
minds_tapper(Ability) :- borrowed_mana(Ability, Mana), not same_for_anyone(Mana).
minds_tapper(Ability) :- borrowed_mana(Ability, _), not plain_tap(Ability).
minds_tapper(Ability) :- borrowed_mana(Ability, _), condition(Ability, _).
minds_tapper(Ability) :- borrowed_mana(Ability, _), marked(Ability).
minds_tapper(Ability) :- borrowed_mana(Ability, _), mentions((tapped_for_mana; snow(_))).
refuse("tapping another player's land for mana, where more happens than that it makes fixed mana") :-
    borrowed_land(Land, _, Ability, _, _), minds_tapper(Ability), not tapped(Land).
