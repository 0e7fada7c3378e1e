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

% 506.4d-e: what is both a creature and attackable keeps the part in combat that its types still allow.
stands_down(Object) :- task(aftermath(_)), attacking(Object, _, _), permanent(Object), not type(Object, creature).
stands_down(Object) :- task(aftermath(_)), blocking(Object, _), permanent(Object), not type(Object, creature).
spared(Object) :-
    task(aftermath(_)), attacking(_, Object, _), permanent(Object), not type(Object, planeswalker),
    not type(Object, battle).
stands_down(Object) :- leaves_combat(Object).
spared(Object) :- leaves_combat(Object).

remove(attacking(Object, Defender, Player)) :- stands_down(Object), attacking(Object, Defender, Player).
remove(blocked(Object)) :- stands_down(Object), blocked(Object).
remove(blocking(Object, Attacker)) :- stands_down(Object), blocking(Object, Attacker).
remove(attacking(Attacker, Object, Player)) :- spared(Object), attacking(Attacker, Object, Player).
add(attacking(Attacker, none, Player)) :-
    spared(Object), attacking(Attacker, Object, Player), not stands_down(Attacker).
