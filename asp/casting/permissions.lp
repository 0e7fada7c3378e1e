% Effects that let a player play cards from where they couldn't, or for another cost (601.3, 118.9).
% Reads: the rules playable and costs_instead. Derives: permission/4, covers/2, and unpermitted/1 where one fails.
%
% Options are made before any selector is read, so each card that a permission might cover gets one.

permitting(from(Context, Key, Ability), Cards, playable(Players, Spells, Terms)) :-
    verb((play; cast)), at_will, present(Context, Key, Ability),
    rule(Ability, Cards, playable(Players, Spells, Terms)).
permission(Leave, Context, Spells, Terms) :-
    permitting(Leave, _, playable(_, Spells, Terms)), Leave = from(Context, _, _), covers(Leave, _).

covers(from(Object, Key, Ability), Object) :- permitting(from(Object, Key, Ability), self, _), lies_in(Object, _).
covers(from(Effect, Key, Ability), Object) :- permitting(from(Effect, Key, Ability), self, _), source(Effect, Object).
covers(from(Effect, Key, Ability), Object) :-
    permitting(from(Effect, Key, Ability), Cards, _), bound(Effect, Cards, Object).
covers(from(Context, Key, Ability), Object) :-
    permitting(from(Context, Key, Ability), _, _), looks_in(Ability, Zone), lies_in(Object, Zone).
looks_in(Ability, Zone) :- rule(Ability, Cards, playable(_, _, _)), Cards != self, says(Ability, zone(Zone)).
looks_in(Ability, exile) :- rule(Ability, _, playable(_, _, _)), says(Ability, linked).
looks_in(Ability, library) :- rule(Ability, _, playable(_, _, _)), says(Ability, library_top).
lent_to(Object, Player) :- mentions(playable), in_reach(Object, _, Zone, _), Zone != hand, actor(Player).
term(from(Context, Key, Ability), way(Name)) :- permitting(from(Context, Key, Ability), _, _), cast_as(Ability, Name).

granted(Play, Leave, Context, Players) :-
    leave_of(Play, Leave), permitting(Leave, _, playable(Players, _, _)), Leave = from(Context, _, _).
heeds(Context, Key, Ability) :-
    granted(_, from(Context, Key, Ability), _, _), rule(Ability, _, playable(_, _, _)).
wants(Context, Players) :- granted(_, _, Context, Players).
unpermitted(Play) :- granted(Play, Leave, _, _), play_source(Play, Object), not under(Object, playable(_, _, _), Leave).
unpermitted(Play) :- granted(Play, _, Context, Players), option(Play, Player), not meets(Context, Players, Player).
barred(Play, "601.3", not_permitted) :- unpermitted(Play).
unrequested(Play) :- unpermitted(Play), not explaining.

% 118.9: an alternative cost for spells that can be cast anyway.
way(Form, by(Leave, offered(from(Context, Key, Ability))), Cost) :-
    choice_of_cost(Form, Leave), normal_form(Form), present(Context, Key, Ability),
    rule(Ability, _, costs_instead(Cost)).
heeds(Context, Key, Ability) :- basis(_, offered(from(Context, Key, Ability))), rule(Ability, _, costs_instead(_)).
unpermitted(Play) :- basis(Play, offered(Effect)), casts(Play, Form), not under(Form, costs_instead(_), Effect).
using(Play, alternative) :- basis(Play, offered(_)).
limited_by(Play, Context, Key) :- basis(Play, offered(from(Context, Key, Ability))), once_each_turn(Ability).

limited_by(Play, Context, Key) :- granted(Play, from(Context, Key, Ability), _, _), once_each_turn(Ability).
barred(Play, "601.3", already_used) :- limited_by(Play, Context, Key), used(Context, key(Key)).
add(used(Context, key(Key))) :- making(Play), limited_by(Play, Context, Key).
chosen(Player, permitted_by, Context) :- making(Play), limited_by(Play, Context, _), announcer(Player).
chosen(Player, permission, Key) :- making(Play), limited_by(Play, _, Key), announcer(Player), Key < granted(0).
chosen(Player, permitted_by, Effect) :-
    making(Play), granted(Play, from(Effect, _, Ability), _, _), used_up(Ability), announcer(Player).
purpose(limited_by(Context, Key)) :- comparing_efforts, proposal(Play), limited_by(Play, Context, Key).
ends(Effect) :- making(Play), granted(Play, from(Effect, _, Ability), _, _), used_up(Ability).

% A leave to play cards that have all moved on can never matter again (400.7).
permits_cards(Effect, Object) :-
    settled, lasting(Effect, Ability, _), rule(Ability, Cards, playable(_, _, _)), bound(Effect, Cards, Object).
obsolete(Effect) :- permits_cards(Effect, _), not object(Object, _, _, _) : permits_cards(Effect, Object).
ends(Effect) :-
    beginning(end), lasting(Effect, _, your_next_end_step), controlled(Effect, Player), active_player(Player).
