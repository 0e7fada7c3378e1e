% Special actions (116) other than playing a land.
% Reads: special_action(Object, Name, Cost), open to the object's controller; special_sorcery(Object, Name).
% Derives: the options, and takes_special(Object, Name, Cost, Player) once one is paid for, with announced_x/1.

option(special(Object, Name, Cost), Player) :-
    verb(special), holder(Object, Player), special_action(Object, Name, Cost).
special_play(special(Object, Name, Cost), Object, Name, Cost) :- option(special(Object, Name, Cost), _).
play_source(Play, Object) :- special_play(Play, Object, _, _).
this(Play, Object) :- special_play(Play, Object, _, _).
using(Play, Name) :- special_play(Play, _, Name, _).
play_cost(Play, 0, Cost) :- special_play(Play, _, _, Cost).

barred(Play, "116.2", not_sorcery_time) :-
    special_play(Play, Object, Name, _), special_sorcery(Object, Name), option(Play, Player), not sorcery_time(Player).

takes_special(Object, Name, Cost, Player) :- making(Play), special_play(Play, Object, Name, Cost), option(Play, Player).

% 116.2f, 116.2h, 116.2k: a keyword's own special action, which then follows its instructions.
special_action(Object, Name, Cost) :- verb(special), present(Object, _, Ability), special(Ability, Name, Cost).
special_ability(Play, Ability) :-
    special_play(Play, Object, Name, Cost), present(Object, _, Ability), special(Ability, Name, Cost).
special_sorcery(Object, Name) :- special_ability(special(Object, Name, _), Ability), sorcery_timing(Ability).
proviso(Play, "116.2", Condition) :- special_ability(Play, Ability), condition(Ability, Condition).
as_if_casting(Play, Object) :- special_ability(Play, Ability), casting_timing(Ability), play_source(Play, Object).
then(1600, do(new(special), Instruction)) :- making(Play), special_ability(Play, Ability), effect(Ability, Instruction).
add(source(new(special), Object)) :- making(Play), special_ability(Play, _), play_source(Play, Object).
add(controlled(new(special), Player)) :- making(Play), special_ability(Play, _), option(Play, Player).
add(number(new(special), x, X)) :- making(Play), special_ability(Play, _), has_x(Play), announced_x(X).
