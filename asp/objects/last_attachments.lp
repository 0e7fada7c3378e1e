% 608.2h: a permanent that has left is enchanted, equipped or modified if it was as it left.
% Reads: departs/1, attached/2. Derives: designations of the old object, and has/3.

minds_attachments :- mentions((bearing; modified)).
focus(Object) :- narrow, minds_attachments, attached(Object, _).
left_bearing(Host, Object) :-
    minds_attachments, departs(Host), permanent(Host), attached(Object, Host), permanent(Object).

add(designated(Host, left_enchanted)) :- left_bearing(Host, Object), subtype(Object, aura).
add(designated(Host, left_equipped)) :- left_bearing(Host, Object), subtype(Object, equipment).
add(designated(Host, left_modified)) :-
    left_bearing(Host, Object), subtype(Object, aura), controller(Object, Player), controller(Host, Player).

has(Context, bearing(aura), Host) :- wants(Context, bearing(aura)), designated(Host, left_enchanted).
has(Context, bearing(equipment), Host) :- wants(Context, bearing(equipment)), designated(Host, left_equipped).
has(Context, modified, Host) :- wants(Context, modified), designated(Host, (left_equipped; left_modified)).
