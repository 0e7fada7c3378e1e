% Double-faced cards (712, 701.27) and flip cards (710).
% Reads: the instructions transform and flip; transforms/1. Derives: turns_to/2, enters_as/2, back_up/1.

back_up(Object) :- really(Object, Front), back_face(Front, Back), card(Object, Back), not designated(Object, copying).
other_face(Object, Front) :- back_up(Object), really(Object, Front).
other_face(Object, Back) :- card(Object, Front), back_face(Front, Back), not really(Object, _),
    not designated(Object, copying), not designated(Object, one_faced).
has(Context, transformed, Object) :- wants(Context, transformed), back_up(Object).
has(Context, transformed, Object) :- wants(Context, transformed), designated(Object, back_face_up).

% 202.3b
costless(Object) :- card(Object, Card), borrows_mana_value(Card), not back_up(Object), not melded(Object).
costless(Object) :- card(Object, Card), borrows_mana_value(Card), token(Object).

% 701.27f, 702.145b
wants(Context, (Selector; self)) :- instruction(Context, transform(Selector)).
told_to_transform(Object) :-
    instruction(Context, transform(Selector)), meets(Context, Selector, Object), permanent(Object),
    not outdated(Object), not has_keyword(Object, daybound), not has_keyword(Object, nightbound).
outdated(Object) :- instruction(Context, transform(_)), number_in(Context, outdated, _), this(Context, Object).
transforms(Object) :- told_to_transform(Object).

% 712.10
turns_over(Object, Face) :-
    transforms(Object), other_face(Object, Face), not printed_type(Face, instant), not printed_type(Face, sorcery).
turns_to(Object, Face) :- turns_over(Object, Face).

% 712.20
prepares(new(frame(Object, Key)), Object, Instruction) :-
    turns_over(Object, Face), printed_ability(Face, Key, Ability), as_transformed(Ability),
    effect(Ability, Instruction), not textless(Object).

% 712.9: a double-faced card that is a copy turns over, and is still that copy.
turns_unseen(Object, Front, Back) :-
    transforms(Object), designated(Object, copying), own_card(Object, Front), back_face(Front, Back).
remove(designated(Object, back_face_up)) :- turns_unseen(Object, _, _).
add(designated(Object, back_face_up)) :- turns_unseen(Object, _, _), not designated(Object, back_face_up).
swaps(Object, Front, Back) :- turns_unseen(Object, Front, Back), formerly(Object, Front).
swaps(Object, Back, Front) :- turns_unseen(Object, Front, Back), formerly(Object, Back).
remove(formerly(Object, Old)) :- swaps(Object, Old, _).
add(formerly(Object, New)) :- swaps(Object, _, New).
board_changes :- turns_unseen(_, _, _).

transformed(Object) :- turns_over(Object, _).
transformed(Object) :- turns_unseen(Object, _, _).
occurs(transforms, Object, none, 1) :- transformed(Object).
noted(transforms, Object, none, 1) :- occurs(transforms, Object, _, _), mentions(transforms).

focus(Entity) :- instruction(_, transform(_)), stack_ability(Entity, Ability), says(Ability, transform).
focus(Entity) :- instruction(_, transform(_)), lasting(Entity, Ability, _), says(Ability, transform).
add(number(Entity, outdated, 1)) :-
    transformed(Object), source(Entity, Object), stack_ability(Entity, Ability), says(Ability, transform).
add(number(Entity, outdated, 1)) :-
    transformed(Object), source(Entity, Object), lasting(Entity, Ability, _), says(Ability, transform).

% 712.14a
manner(Context, transformed, transformed) :- styled(Context, transformed).
enters_as(Object, Back) :- about_to_enter(Object), arrives(Object, transformed), other_face(Object, Back).
permanent_back(Object) :-
    arrives(Object, transformed), other_face(Object, Back),
    not printed_type(Back, instant), not printed_type(Back, sorcery).
impossible(move(Object, battlefield(Player), Why)) :-
    acts(_, move(Object, battlefield(Player), Why), _), arrives(Object, transformed), not permanent_back(Object).

% 710.2, 710.4
wants(Context, Selector) :- instruction(Context, flip(Selector)).
flips(Object) :- instruction(Context, flip(Selector)), meets(Context, Selector, Object), permanent(Object).
takes_form(Object, Bottom) :- flips(Object), card(Object, Card), flip_face(Card, Bottom).
add(beneath(Object, Card)) :- flips(Object), card(Object, Card), flip_face(Card, _), really(Object, _).
add(designated(Object, flipped)) :- flips(Object), really(Object, _), not is_flipped(Object).
is_flipped(Object) :- card(Object, Form), flipped(Form).
is_flipped(Object) :- designated(Object, flipped).
