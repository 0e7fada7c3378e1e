% What follows when the layers give a permanent a new controller, or take it out of combat (302.6, 506.4).
% Reads: task aftermath(noticed), or aftermath(given) in a position as written; held/2, its last known controller.

default_controller(Object, Player) :- controlled(Object, Player).
default_controller(Object, Player) :- owner(Object, Player), not controlled(Object, _).

watched(Object) :- task(aftermath(_)), permanent(Object), taken(Object).
watched(Object) :- task(aftermath(_)), permanent(Object), held(Object, _).
previous_controller(Object, Player) :- watched(Object), held(Object, Player).
previous_controller(Object, Player) :- watched(Object), not held(Object, _), default_controller(Object, Player).

remove(held(Object, Player)) :- watched(Object), held(Object, Player).
add(held(Object, Player)) :- watched(Object), taken(Object), controller(Object, Player).

changes_hands(Object, Old) :-
    task(aftermath(noticed)), previous_controller(Object, Old), controller(Object, New), Old != New.
add(sick(Object)) :- changes_hands(Object, _).
occurs(control_lost, Object, Old, 1) :- changes_hands(Object, Old).
leaves_combat(Object) :- changes_hands(Object, _).

% 800.4c
then(90, act(game, move(Object, exile, plain), 1, 0)) :-
    changes_hands(Object, _), controller(Object, Player), lost(Player).

leaves_combat(Object) :- task(aftermath(_)), attacking(Object, _, _), permanent(Object), not type(Object, creature).
leaves_combat(Object) :- task(aftermath(_)), blocking(Object, _), permanent(Object), not type(Object, creature).

remove(attacking(Object, Defender, Player)) :- leaves_combat(Object), attacking(Object, Defender, Player).
remove(blocked(Object)) :- leaves_combat(Object), blocked(Object).
remove(blocking(Object, Attacker)) :- leaves_combat(Object), blocking(Object, Attacker).
remove(attacking(Attacker, Object, Player)) :- leaves_combat(Object), attacking(Attacker, Object, Player).
add(attacking(Attacker, none, Player)) :-
    leaves_combat(Object), attacking(Attacker, Object, Player), not leaves_combat(Attacker).
