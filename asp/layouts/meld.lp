% Meld (701.42, 712.4). A melded permanent is the card that melds, in the combined form, with both as components.
% Reads: the instruction meld. Derives: takes_form/2, acts/3, melded/1.

wants(Context, Selector) :- instruction(Context, meld(Selector)).
to_meld(Object, Card) :-
    instruction(Context, meld(Selector)), meets(Context, Selector, Object), object(Object, Card, exile, _),
    not token(Object).
melds(Object, Partner, Result) :-
    to_meld(Object, Card), meld_face(Card, Result, Other), to_meld(Partner, Other).

takes_form(Object, Result) :- melds(Object, _, Result).
melding(Object, 1, Object) :- melds(Object, _, _).
melding(Object, 2, Partner) :- melds(Object, Partner, _).
add(component(Object, Place, Card, card, Label)) :- melding(Object, Place, Part), card(Part, Card), label(Part, Label).
add(component(Object, Place, Card, card, none)) :- melding(Object, Place, Part), card(Part, Card), not label(Part, _).
remove(object(Partner, Card, exile, Owner)) :- melds(_, Partner, _), object(Partner, Card, exile, Owner).
remove(label(Partner, Label)) :- melds(_, Partner, _), label(Partner, Label).
then(100, act(Home, move(Object, battlefield(Owner), plain), 1, 0)) :-
    melds(Object, _, _), owner(Object, Owner), home(Home).
add(component(new(Object), Place, Card, Kind, Label)) :- enters(Object, _), component(Object, Place, Card, Kind, Label).

melded(Object) :- really(Object, Card), meld_face(Card, Result, _), card(Object, Result).
refuse("melding a commander (903.9c)") :- melding(_, _, Part), commander(Part).
