% Venturing into dungeons (309, 701.49). A player's `room` is the number of the room that they are in.
% Reads: the instruction venture; task settle. Derives: the room's triggered ability, and the changes.

wants(Context, Players) :- instruction(Context, venture(Players, _, _)).
venturer(Player, Entrance, Map) :-
    instruction(Context, venture(Players, Entrance, Map)), meets(Context, Players, Player), in_game(Player).

way_on(Next) :- venturer(Player, _, Map), number(Player, room, Room), passage(Map, Room, Next).
starts_anew(Player) :- venturer(Player, _, _), not way_on(_).
open_room(Room) :- way_on(Room).
open_room(Room) :- starts_anew(Player), venturer(Player, Entrance, Map), passage(Map, Entrance, Room).
{ enters_room(Room) : open_room(Room) } = 1 :- open_room(_).
chosen(Player, room, Room) :- venturer(Player, _, _), enters_room(Room).
remove(number(Player, room, Old)) :- venturer(Player, _, _), number(Player, room, Old).
add(number(Player, room, Room)) :- venturer(Player, _, _), enters_room(Room).
occurs(does(venture), Player, none, 1) :- venturer(Player, _, _).

% 309.4c
room_ability(Player, Ability) :- venturer(Player, _, Map), enters_room(Room), room(Map, Room, Ability).
add(stack_ability(new(room), Ability); waiting(new(room)); controlled(new(room), Player)) :-
    room_ability(Player, Ability).
add(bound(Player, var(last_room), new(room))) :- room_ability(Player, Ability), last_room(Ability, _).
add(designated(new(room), Name)) :- room_ability(_, Ability), last_room(Ability, Name).

% 309.6, 309.5b
completes(Player, Trigger) :- checking, bound(Player, var(last_room), Trigger), not stack_ability(Trigger, _).
completes(Player, Trigger) :- starts_anew(Player), bound(Player, var(last_room), Trigger).
remove(bound(Player, var(last_room), Trigger)) :- completes(Player, Trigger).
remove(number(Player, room, Room)) :- completes(Player, _), number(Player, room, Room).
designates(Player, (completed_dungeon; Name)) :- completes(Player, Trigger), designated(Trigger, Name).
occurs(does(complete_dungeon), Player, none, 1) :- completes(Player, _).
unsettled :- checking, completes(_, _).
