% Damage that can't take a life total below some number (120.4c).
% Reads: life_damage/3. Derives: floored/1, and the life that is lost in its place.

hurting :- task((do(_, _); act(_, _, _, _); replace(_))).
heeds(Context, Key, Ability) :- hurting, present(Context, Key, Ability), rule(Ability, _, life_floor(_)).
sought(Ability) :- narrow, hurting, rule(Ability, _, life_floor(_)).

% A life total that is already lower gets no help.
floor_under(Player, Floor) :-
    life_damage(_, Player, _), under(Player, life_floor(Floor), _), life_total(Player, Life), Life >= Floor.

% 120.4d: life gained from lifelink or from prevention is part of the same event.
focus(Frame) :- task(replace(_)), mentions(life_floor), number(Frame, prevented, _).
relief(Player, Amount, Source) :- floor_under(Player, _), follows(Source, gain_life(Player), Amount).
after_prevention(Player, Ability, Amount, Frame) :-
    floor_under(Player, _), number(Frame, prevented, Amount), acting_for(Frame, about(Context, _, _, _)),
    controller(Context, Player), applied(Frame, from(Context, _, Ability)), says(Ability, gain_life).
relief(Player, Amount, Frame) :-
    after_prevention(Player, Ability, Amount, Frame), afterwards(Ability, gain_life(you, number(prevented))).
refuse("a floor on life, where the same damage gains an uncertain amount") :-
    after_prevention(Player, _, Amount, Frame), not relief(Player, Amount, Frame).
refuse("a floor on life, where the same damage gains an uncertain amount") :-
    relief(_, _, _), mentions((would(gains_life); cant_gain_life)).

life_to_spare(Player, Life + Gained - Floor) :-
    floor_under(Player, Floor), Other <= Floor : floor_under(Player, Other);
    life_total(Player, Life), Gained = #sum { Amount, Tag : relief(Player, Amount, Tag) }.
floored(Player) :- life_to_spare(Player, Spare), #sum { Amount, Source : life_damage(Source, Player, Amount) } > Spare.
life_lost(Player, Spare, damage) :- floored(Player), life_to_spare(Player, Spare), Spare > 0.
