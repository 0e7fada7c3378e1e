% Cards exiled face down (406.3). Everyone may look at them here, but no card finds one by its characteristics.
% Reads: the designations face_down and foretold. Derives: the property face_down, and overlooked/2.

% 702.143a
lies_face_down(Card) :- designated(Card, (face_down; foretold)), zone(Card, exile).
has(Context, face_down, Card) :- wants(Context, face_down), lies_face_down(Card).

% 406.3a. An effect that refers to the card itself, to let it be played, doesn't look through exile.
conjunct(Selector, (Left; Right)) :- wants(_, Selector), Selector = and(Left, Right), lies_face_down(_).
conjunct(Selector, (Left; Right)) :- conjunct(Selector, (and(Left, Right); or(Left, Right))).
overlooked(Selector, Card) :-
    lies_face_down(Card), conjunct(Selector, zone(exile)),
    conjunct(Selector, (type(_); subtype(_); supertype(_); color(_); multicolored; named(_); keyword(_))).
refuse("a card exiled face down, where a card looks in exile for those that lack a characteristic") :-
    conjunct(Selector, zone(exile)),
    conjunct(Selector, (colorless; compares(_, _, _); non(type(_)); non(subtype(_)); non(supertype(_)); non(color(_)))).
