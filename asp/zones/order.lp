% The order of a graveyard (404), and of the cards exiled with a permanent. Each is kept only if a card can read it.
% rank(Card, Owner, Height): the highest is on top. Cards that arrived together share a height until one is picked.
% Reads: lands_in/2, wants/2. Derives: the ranks; topmost, bottommost, last_linked and creature_types_of.

piles_ordered :- mentions((topmost; bottommost)).

add(rank(Card, Owner, Time)) :-
    setting_up, piles_ordered, written(Card, at(Time)), object(Card, _, graveyard, Owner), not rank(Card, Owner, _).
focus(Card) :- setting_up, piles_ordered, object(Card, _, graveyard, _).

% 404.1, 404.3
buried(Card, Owner) :- piles_ordered, occurs(to_graveyard, Card, Owner, _).
focus(Card) :- narrow, buried(_, _), object(Card, _, graveyard, _).
pile_top(Owner, Top) :- buried(_, Owner), Top = #max { 0; Height : rank(_, Owner, Height) }.
add(rank(Card, Owner, Top + 1)) :- buried(Card, Owner), pile_top(Owner, Top).

wants(Context, Cards) :- wants(Context, (topmost(Cards); bottommost(Cards))).
apart :- wants(_, (topmost(_); bottommost(_))).
piled(Context, Cards, Card, Height) :-
    wants(Context, (topmost(Cards); bottommost(Cards))), meets(Context, Cards, Card), owner(Card, Owner),
    rank(Card, Owner, Height).
meets(Context, topmost(Cards), Card) :-
    wants(Context, topmost(Cards)), piled(Context, Cards, Card, Height),
    Other <= Height : piled(Context, Cards, _, Other).
meets(Context, bottommost(Cards), Card) :-
    wants(Context, bottommost(Cards)), piled(Context, Cards, Card, Height),
    Other >= Height : piled(Context, Cards, _, Other).

% 712.21b, 730.3b: whoever exiles a melded or merged permanent puts its cards in order.
imprinted(new(Object), Source) :- mentions(last_linked), lands_in(Object, exile), arrives(Object, exiled_with(Source)).
imprinted(Part, Source) :- imprinted(new(Object), Source), parted(Part, Object, _, _).
focus(Card) :- narrow, imprinted(_, _), exiled_with(Card, _).
latest_exile(Top) :- imprinted(_, _), Top = #max { 0; Height : rank(_, exile, Height) }.
imprint_count(Count) :- imprinted(_, _), Count = #count { Card : imprinted(Card, _) }.
{ exile_place(Card, 1..Count) } = 1 :- imprinted(Card, _), imprint_count(Count).
:- exile_place(One, Place), exile_place(Other, Place), One < Other.
add(rank(Card, exile, Top + Place)) :- exile_place(Card, Place), latest_exile(Top).
chosen(Player, exile_order(Place), Name) :-
    exile_place(new(part(Object, Part)), Place), component(Object, Part, Card, _, _), printed_name(Card, Name),
    imprinted(new(Object), Source), controller(Source, Player).

wants(Context, linked) :- wants(Context, last_linked(_)).
linked_card(Context, Type, Card) :-
    wants(Context, last_linked(Type)), refers(Context, linked, Card), type(Card, Type).
exiled_at(Card, Height) :- linked_card(_, _, Card), rank(Card, exile, Height).
exiled_at(Card, 0) :- linked_card(_, _, Card), not rank(Card, exile, _).
refers(Context, last_linked(Type), Card) :-
    linked_card(Context, Type, Card), exiled_at(Card, Height),
    Other <= Height : linked_card(Context, Type, Each), exiled_at(Each, Other).
refuse("which card was exiled last, in a position that gives them no `height`") :-
    refers(Context, last_linked(Type), One), refers(Context, last_linked(Type), Other), One < Other.

base_layer(Ability, creature_types_of(Model), 41) :- modifies(Ability, _, creature_types_of(Model)).
wants(Context, Model) :- part(from(Context, _, _), _, creature_types_of(Model)).
typed_like(from(Context, Key, Ability), Layer, Object, Card) :-
    part(from(Context, Key, Ability), Layer, creature_types_of(Model)), refers(Context, Model, Card),
    affects(from(Context, Key, Ability), Object).
outlook(Effect, Layer, Object, add_subtype(creature, Type)) :-
    typed_like(Effect, Layer, Object, Card), subtype(Card, Type), not noncreature_subtype(Type).
outlook(Effect, Layer, Object, every_creature_type) :-
    typed_like(Effect, Layer, Object, Card), all_creature_types(Card).
