% The forms in which a card can be played. A play is judged by what the card would then be (601.3e), so each form
% but the owner's plain one is a view: as(Object, Face, Player), which has characteristics and no zone.
% Reads: actor/1, face/2, alternative_form/2; lent_to/2, for a card that may not be the player's own.
% Derives: form/4, normal_form/1, altered_form/2, lies_in/2.
%
% Views are known/3 objects, so nothing here may read a characteristic.

in_reach(Object, Card, Zone, Owner) :-
    considering, object(Object, Card, Zone, Owner), not really(Object, _), Zone != battlefield, Zone != stack.
in_reach(Object, Card, Zone, Owner) :-
    considering, object(Object, _, Zone, Owner), really(Object, Card), Zone != battlefield, Zone != stack.
lies_in(Object, Zone) :- in_reach(Object, _, Zone, _).
might_play(Object, Owner) :- in_reach(Object, _, _, Owner), actor(Owner).
might_play(Object, Player) :- lent_to(Object, Player).
needs_view(Object) :- lent_to(Object, _).

whole(Object, Card, Player) :- might_play(Object, Player), in_reach(Object, Card, _, _), not only_faces(Card).
needs_view(Object) :- really(Object, _).
viewed(Object, Card, Player, normal) :-
    needs_view(Object), whole(Object, Card, Player), not object(Object, Card, _, Player).
viewed(Object, Face, Player, normal) :- might_play(Object, Player), in_reach(Object, Card, _, _), face(Card, Face).
viewed(Object, Face, Player, through(Ability)) :-
    whole(Object, Card, Player), printed_ability(Card, _, Ability), alternative_form(Ability, Face).

view(as(Object, Face, Player), Object, Face, Player) :- viewed(Object, Face, Player, _).
known(View, Face, Owner) :- view(View, Object, Face, _), in_reach(Object, _, _, Owner).
handed_over(View) :- view(View, _, _, _).
controller(View, Player) :- view(View, _, _, Player).

% form(Form, Object, Face, Player)
form(View, Object, Face, Player) :- view(View, Object, Face, Player).
form(Object, Object, Card, Player) :- whole(Object, Card, Player), object(Object, Card, _, Player).
normal_form(Object) :- form(Object, Object, _, _).
normal_form(as(Object, Face, Player)) :- viewed(Object, Face, Player, normal).
altered_form(as(Object, Face, Player), Ability) :- viewed(Object, Face, Player, through(Ability)).

% 702.127a
flashed_back(Spell) :- object(Spell, Face, stack, _), face_zone(Face, graveyard).
