% What a player might play. Whether they may is casting/restrictions.lp's question, so nothing here reads an answer.
% Reads: task play(Purpose), where Purpose is make, expand, list, price or explain; request/1 narrows the options.
% Derives: option(Play, Player), play_cost/3, play_source/2, casts/2, activates/2.
% A Play is land(Form, Leave), cast(Form, Way, Extras), activate(Object, Key, Ability) or special(Object, Name, Cost).

considering :- task(play(_)).
explaining :- task(play(explain)).

actor(Player) :- considering, request(by(Player)).
actor(Player) :- considering, request(verb(_)), not request(by(_)), in_game(Player).
actor(Player) :- considering, request(any_play), not request(by(_)), priority(Player).
verb(Verb) :- considering, request(verb(Verb)).
verb(play; cast; activate; special) :- considering, request(any_play).

% The first of interchangeable objects stands for them all.
usable(Object) :- considering, request(any_play), zone(Object, _), not alike(_, Object).
usable(Object) :- request(source(Name)), denotes(Name, Object), zone(Object, _), not alike(_, Object).
usable(Object) :- request(source(Name)), denotes(Name, View), view(View, Object, _, _), not alike(_, Object).
holder(Object, Player) :- usable(Object), controller(Object, Player), actor(Player).

option(land(Form, Leave), Player) :- land_way(Form, Leave), form(Form, _, _, Player).
option(cast(Form, Way, Extras), Player) :- way(Form, Way, _), extras(Form, Extras), form(Form, _, _, Player).
option(activate(Object, Key, Ability), Player) :-
    verb(activate), holder(Object, Player), present(Object, Key, Ability), activated(Ability, _),
    not open_to(Ability, opponents).

% 602.2: an ability may be open to players who don't control it. Their key for it names them.
option(activate(Object, lent(Player, Key), Ability), Player) :-
    verb(activate), usable(Object), present(Object, Key, Ability), open_to(Ability, (anyone; opponents)), actor(Player),
    not controller(Object, Player).
refuse("a mana ability, or one with a limited number of uses, that other players may activate") :-
    may_pay(_), present(_, _, Ability), open_to(Ability, _), says(Ability, (produces; once_each_turn)).

plays_land(land(Form, Leave), Form) :- option(land(Form, Leave), _).
casts(cast(Form, Way, Extras), Form) :- option(cast(Form, Way, Extras), _).
plays_as(Play, Form) :- plays_land(Play, Form).
plays_as(Play, Form) :- casts(Play, Form).
activates(activate(Object, Key, Ability), Ability) :- option(activate(Object, Key, Ability), _).
play_source(Play, Object) :- plays_as(Play, Form), form(Form, Object, _, _).
play_source(activate(Object, Key, Ability), Object) :- option(activate(Object, Key, Ability), _).

% A play is the context in which its own costs and targets are read.
you(Play, Player) :- option(Play, Player).
this(Play, Form) :- plays_as(Play, Form).
this(Play, Object) :- activates(Play, _), play_source(Play, Object).
being_cast(Play, Object) :- casts(Play, _), play_source(Play, Object).
so(Play, paid(Name)) :- using(Play, Name).
play_text(Play, Ability) :- activates(Play, Ability).
play_text(Play, Ability) :- casts(Play, Form), spell_text(Form, Ability).

% play_cost(Play, Place, Cost): the costs that add up to its total, in some order.
play_cost(cast(Form, Way, Extras), 0, Cost) :- option(cast(Form, Way, Extras), _), way(Form, Way, Cost).
play_cost(Play, 0, Cost) :- activates(Play, Ability), activated(Ability, Cost).
play_cost(Play, Key, Cost) :- casts(Play, Form), ability(Form, Key, Ability), additional_cost(Ability, Cost).
