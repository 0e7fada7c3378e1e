% Naming the faces of a card in a script: the halves of a split card (709.3), and a fused spell (702.102).
% Reads: the plays being considered. Derives: face_name/2, unrequested/1.

focus(Object) :- task(play(_)), request(source(_)), object(Object, Card, _, _), face(Card, _).

half(Play, Face) :- plays_as(Play, Form), form(Form, Object, Face, _), in_reach(Object, Card, _, _), only_faces(Card).
face_name(Play, Name) :- half(Play, Face), printed_name(Face, Name), not face_way(Face, fuse).
unrequested(Play) :-
    half(Play, Face), face_way(Face, fuse), request(source(named(Name))), printed_name(Face, Name),
    not request(using(fuse)).
