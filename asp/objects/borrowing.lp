% Having no abilities (113.12), and having those of other objects (201.5b).
% Reads: wants/2, part/3. Derives: the property no_abilities, and the abilities gained.

has(Context, no_abilities, Object) :- wants(Context, no_abilities), card(Object, _), not ability(Object, _, _).

% gain_like(Kind, Lenders): Kind is `activated`, or the name of a keyword, whose variants all come along (702.1c).
base_layer(Ability, gain_like(Kind, Lenders), 61) :- modifies(Ability, _, gain_like(Kind, Lenders)).
wants(Context, Lenders) :- part(from(Context, _, _), _, gain_like(_, Lenders)).
lendable(from(Context, Key, Ability), Layer, Kind, Gained) :-
    part(from(Context, Key, Ability), Layer, gain_like(Kind, Lenders)), meets(Context, Lenders, Lender),
    ability(Lender, _, Gained).
lent(Effect, Layer, Gained) :- lendable(Effect, Layer, activated, Gained), activated(Gained, _).
lent(Effect, Layer, Gained) :- lendable(Effect, Layer, Name, Gained), named_keyword(Gained, Name).
outlook(Effect, Layer, Object, gain(Gained)) :- lent(Effect, Layer, Gained), affects(Effect, Object).

% 602.5c, 607.5: what an object has borrowed isn't told apart by lender, so it may have one pair linked by exile.
refuse("a borrowed ability that reads a choice, or is limited in how often it is used") :-
    lent(_, _, Gained), says(Gained, (once_each_turn; once_only_ever; choose_value; chosen_color; chosen_type)).
lent_link(Object, Effect) :-
    lent(Effect, _, Gained), says(Gained, (linked; linked_exile)), affects(Effect, Object).
links_mixed :- lent_link(Object, One), lent_link(Object, Other), One < Other.
links_mixed :- lent_link(Object, _), card(Object, Card), says(Card, (linked; linked_exile)).
links_mixed :- lent_link(_, from(Context, _, _)), not lasting(Context, _, _).
links_mixed :- lent_link(_, from(Effect, _, _)), bound(Effect, _, One), bound(Effect, _, Other), One < Other.
links_mixed :- pictured(Object), card(Object, Card), says(Card, (linked; linked_exile)), exiled_with(_, _).
focus(Card) :- instruction(_, snapshot(_, _)), exiled_with(Card, _).
refuse("borrowed abilities that may be linked to different exiled cards") :- links_mixed.

% 613.8a
shows(Effect, Layer, abilities) :-
    mentions((no_abilities; gain_like)),
    part(Effect, Layer, (gain(_); gain_like(_, _); lose(_); lose_all; add_subtype(land, _); clear_subtypes(land))).
reads(Ability, abilities) :- says(Ability, (no_abilities; gain_like)).
shows(Effect, Layer, any_keyword) :- part(Effect, Layer, gain_like(_, _)).

% 608.2h: a spell or ability lends what the lenders have as it resolves, so each is kept as it was then.
wants(Context, Selector) :- instruction(Context, snapshot(_, Selector)).
pictured(Object) :- instruction(Context, snapshot(_, Selector)), meets(Context, Selector, Object), zone(Object, _).
add(bound(Home, var(Variable), new(Object))) :- instruction(_, snapshot(Variable, _)), home(Home), pictured(Object).
add(former(new(Object), Card, Zone, Owner)) :- pictured(Object), object(Object, Card, Zone, Owner).
add(last_change(new(Object), Change, Place, Source)) :-
    pictured(Object), change(Object, Change, Rank, Source),
    Place = #count { Earlier : change(Object, _, Earlier, _), Earlier < Rank }.
add(token(new(Object))) :- pictured(Object), token(Object).
add(really(new(Object), Card)) :- pictured(Object), really(Object, Card).
add(exception(new(Object), Order, Changes)) :- pictured(Object), exception(Object, Order, Changes).
add(counters(new(Object), Kind, Count)) :- pictured(Object), counters(Object, Kind, Count).
add(designated(new(Object), Name)) :- pictured(Object), designated(Object, Name).
refuse("borrowing the abilities of a merged permanent") :- pictured(Object), merged(Object).
