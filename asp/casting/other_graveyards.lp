% Bans on playing lands, and casting from another's graveyard as though from one's own (609.4a).
% Reads: the rules cant_play and shares_graveyards. Derives: barred/3, way/3.

heeds(Context, Key, Ability) :- plays_land(_, _), present(Context, Key, Ability), rule(Ability, _, cant_play(_)).
sought(Ability) :- task(play(_)), rule(Ability, _, (cant_play(_); shares_graveyards)).
wants(Context, Lands) :- heeds(Context, _, Ability), rule(Ability, _, cant_play(Lands)).
barred(Play, "305.1", forbidden) :-
    plays_land(Play, Land), option(Play, Player), under(Player, cant_play(Lands), from(Context, _, _)),
    meets(Context, Lands, Land).

lent_to(Object, Player) :- mentions(shares_graveyards), in_reach(Object, _, graveyard, _), actor(Player).
way(Form, by(as_though_own, instead(Name, Ability)), Cost) :-
    mentions(shares_graveyards), at_will, alternative(Form, Ability), alternative_cost(Ability, Name, Cost, graveyard),
    open_form(Form, graveyard), form(Form, _, _, Player), not owner(Form, Player).
heeds(Context, Key, Ability) :- considering, present(Context, Key, Ability), rule(Ability, _, shares_graveyards).
unpermitted(Play) :- leave_of(Play, as_though_own), option(Play, Player), not under(Player, shares_graveyards, _).

refuse("playing from another's graveyard as though from one's own, but for a card's alternative cost") :-
    under(_, shares_graveyards, _), mentions((playable; face_zone(graveyard))).
