% Permanents that are copies (707.2). A copy's object fact names the card that it copies, so that all else reads it
% as printed; really(Object, Card) keeps the card that it goes back to being when it leaves.
% exception(Object, Order, Ability) holds the changes that are part of a copy (707.9).
% Reads: the instructions enter_as and create. Derives: the changes, and copiable/2.

% Being flipped or bestowed isn't copied.
uncopied_form(Form) :- flipped(Form).
uncopied_form(Form) :- bestowed(Form).
copiable(Object, Card) :- card(Object, Card), not uncopied_form(Card).
copiable(Object, Card) :- card(Object, Form), uncopied_form(Form), really(Object, Card).

% 707.5
entering_as(Context, Selector, none) :- instruction(Context, enter_as(Selector)).
entering_as(Context, Selector, Changes) :- instruction(Context, enter_as(Selector, Changes)).
wants(Context, (Selector; self)) :- entering_as(Context, Selector, _).
imitates(Object, Original, Changes) :-
    entering_as(Context, Selector, Changes), this(Context, Object), meets(Context, Selector, Original).
mimics(Object, Card) :- imitates(Object, Original, _), object(Object, _, _, _), copiable(Original, Card).
remove(object(Object, Card, Zone, Owner)) :- mimics(Object, _), object(Object, Card, Zone, Owner).
add(object(Object, Card, Zone, Owner)) :- mimics(Object, Card), object(Object, _, Zone, Owner).
add(really(Object, Card)) :-
    mimics(Object, Copied), own_card(Object, Card), Card != Copied, not token(Object), not spell_copy(Object).
remove(really(Object, Card)) :- mimics(Object, Card).
remove(exception(Object, Order, Changes)) :- mimics(Object, _), exception(Object, Order, Changes).
add(designated(Object, copying)) :- mimics(Object, Card), faceless(Card).
add(designated(new(Object), copying)) :- enters(Object, _), designated(Object, copying).
board_changes :- mimics(_, _).

% 111.5: there is no token copy of an instant or sorcery.
modelled_on(Context, like(Selector), Selector, none) :- instruction(Context, create(_, _, like(Selector), _, _)).
modelled_on(Context, like(Selector, Changes), Selector, Changes) :-
    instruction(Context, create(_, _, like(Selector, Changes), _, _)).
wants(Context, Selector) :- modelled_on(Context, _, Selector, _).
model(Model, Card, Original, Changes) :-
    modelled_on(Context, Model, Selector, Changes), meets(Context, Selector, Original), copiable(Original, Card),
    not printed_type(Card, instant), not printed_type(Card, sorcery).
more_than_its_card(Original) :- exception(Original, _, _).
more_than_its_card(Original) :- number(Original, size, _).
more_than_its_card(Original) :- back_up(Original).
just_the_card(Original, none) :- model(_, _, Original, none), not more_than_its_card(Original).
token_card(Model, Card) :- model(Model, Card, Original, Changes), just_the_card(Original, Changes).
token_card(Model, copy_of(Card, Original, Changes)) :-
    model(Model, Card, Original, Changes), not just_the_card(Original, Changes).
token_card(Card, Card) :- instruction(_, create(_, _, Card, _, _)), printed_name(Card, _).
add(object(Token, Card, nowhere, Player)) :- minted(Token, _, Player, copy_of(Card, _, _), _, _).
imitates(Token, Original, Changes) :- minted(Token, _, _, copy_of(_, Original, Changes), _, _).

% 707.8a
add(really(Token, Front)) :-
    minted(Token, _, _, copy_of(_, Original, _), _, _), back_up(Original), really(Original, Front).

% 707.9: exceptions are copied too, and come before every layer.
add(exception(Copy, Order, Changes)) :- imitates(Copy, Original, _), exception(Original, Order, Changes).
add(exception(Copy, Earlier + 1, Changes)) :-
    imitates(Copy, Original, Changes), Changes != none, Earlier = #count { Order : exception(Original, Order, _) }.

% "Except it has this ability": the ability stands for itself among the exceptions.
add(exception(Copy, Earlier + 2, Ability)) :-
    imitates(Copy, Original, Changes), modifies(Changes, _, gain_this), instruction(Context, become_copy(_, _, _)),
    this(Context, Source), ability(Source, _, Ability), says(Ability, gain_this),
    Earlier = #count { Order : exception(Original, Order, _) }.
excepted(Object, gain(Ability), Order - Largest) :-
    exception(Object, Order, Ability), says(Ability, become_copy), largest_number(Largest).
add(exception(new(Object), Order, Changes)) :- enters(Object, _), exception(Object, Order, Changes).
focus(Object) :- narrow, exception(Object, _, _).
excepted(Object, Change, Order - Largest) :-
    exception(Object, Order, Changes), modifies(Changes, _, Change), largest_number(Largest).
altered(Object, Change, Rank) :- excepted(Object, Change, Rank).
grant(Object, Ability, Rank, from(Object, Rank, Ability)) :- excepted(Object, gain(Ability), Rank).
costless(Object) :- excepted(Object, no_mana_cost, _).

% 111.3
add(number(Copy, size, Size)) :- imitates(Copy, Original, _), number(Original, size, Size).

refuse("a copy of a Room") :- imitates(_, Original, _), subtype(Original, room).
refuse("a copy of a Room") :- model(_, _, Original, _), subtype(Original, room).
refuse("a copy with a size of its own, of a card that defines its size (707.9d)") :-
    excepted(Object, (set_power(_); set_toughness(_)), _), card(Object, Card), defines(Card, Ability),
    modifies(Ability, _, (set_power(_); set_toughness(_))).
refuse("a copy that gains an ability that changes how it enters") :-
    excepted(_, gain(Ability), _), replaces(Ability, would(enters, self, _), _).
