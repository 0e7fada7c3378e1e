% Permanents that are copies (707.2). A copy's object fact names the card that it copies, so that all else reads it
% as printed; really(Object, Card) keeps the card that it goes back to being when it leaves.
% Reads: the instructions enter_as, imitate and create; imitates(Copy, Original, Exceptions).
% Derives: the changes, copiable/2, unturned/2 and token_card/4.

% Being flipped or bestowed isn't copied. beneath/2 is what a copy would be if it weren't flipped or face down.
unturned(Object, Card) :- beneath(Object, Card).
unturned(Object, Card) :- really(Object, Card), not beneath(Object, _).
uncopied_form(Form) :- flipped(Form).
uncopied_form(Form) :- bestowed(Form).
copiable(Object, Card) :- card(Object, Card), not uncopied_form(Card).
copiable(Object, Card) :- card(Object, Form), uncopied_form(Form), unturned(Object, Card).

% 707.5
entering_as(Context, Selector, none) :- instruction(Context, enter_as(Selector)).
entering_as(Context, Selector, Changes) :- instruction(Context, enter_as(Selector, Changes)).
wants(Context, (Selector; self)) :- entering_as(Context, Selector, _).
imitates(Object, Original, Changes) :-
    entering_as(Context, Selector, Changes), this(Context, Object), meets(Context, Selector, Original).

% 614.1c, 616.1c: another permanent's effect may say what it enters as.
wants(About, Reference) :- candidate(_, _, About, _, as_copy(Reference)).
copying(Event, Effect) :- applicable(Event, Effect, as_copy(_), _).
then(1, do(game, imitate(Object, Original))) :-
    applies(Event, _, as_copy(Reference), About), concerns(Event, Object), refers(About, Reference, Original).
imitates(Object, Original, none) :- instruction(_, imitate(Object, Original)).

% 707.3: the copy keeps its own status.
mimics(Object, Card) :- imitates(Object, Original, _), object(Object, _, _, _), copiable(Original, Card).
covered_copy(Object, Card, Form) :- mimics(Object, Card), face_down(Object), card(Object, Form).
covered_copy(Object, Card, Bottom) :-
    mimics(Object, Card), is_flipped(Object), flip_face(Card, Bottom), not face_down(Object).
looks_like(Object, Form) :- covered_copy(Object, _, Form).
looks_like(Object, Card) :- mimics(Object, Card), not covered_copy(Object, _, _).
remove(object(Object, Card, Zone, Owner)) :- mimics(Object, _), object(Object, Card, Zone, Owner).
add(object(Object, Form, Zone, Owner)) :- looks_like(Object, Form), object(Object, _, Zone, Owner).
add(really(Object, Card)) :-
    looks_like(Object, Form), own_card(Object, Card), Card != Form, not token(Object), not spell_copy(Object).
remove(really(Object, Card)) :- looks_like(Object, Card).
remove(beneath(Object, Card)) :- mimics(Object, _), beneath(Object, Card).
add(beneath(Object, Card)) :- covered_copy(Object, Card, _).
add(beneath(new(Object), Card)) :- enters(Object, _), beneath(Object, Card).
add(designated(Object, flipped)) :- mimics(Object, _), is_flipped(Object).
add(designated(Object, back_face_up)) :- mimics(Object, _), back_up(Object).
board_changes :- mimics(_, _).

% `copying` marks a copy that could be taken for a form of its own card.
could_be_mistaken(Object) :- mimics(Object, Card), faceless(Card), not face_down(Object).
could_be_mistaken(Object) :- mimics(Object, _), double_faced(Object), not face_down(Object).
remove(designated(Object, copying)) :- mimics(Object, _).
add(designated(Object, copying)) :- could_be_mistaken(Object).
add(designated(new(Object), copying)) :- enters(Object, _), designated(Object, copying).

% 111.5: there is no token copy of an instant or sorcery.
modelled_on(Context, like(Selector), Selector, none) :- instruction(Context, create(_, _, like(Selector), _, _)).
modelled_on(Context, like(Selector, Changes), Selector, Changes) :-
    instruction(Context, create(_, _, like(Selector, Changes), _, _)).
wants(Context, Selector) :- modelled_on(Context, _, Selector, _).
model(Context, Model, Card, Original, Changes) :-
    modelled_on(Context, Model, Selector, Changes), meets(Context, Selector, Original), copiable(Original, Card),
    not printed_type(Card, instant), not printed_type(Card, sorcery).
more_than_its_card(Original) :- exception(Original, _, _).
more_than_its_card(Original) :- number(Original, size, _).
more_than_its_card(Original) :- back_up(Original).
more_than_its_card(Original) :- designated(Original, copying).
more_than_its_card(Original) :- really(Original, _), card(Original, Card), back_face(Card, _).
just_the_card(Original, none) :- model(_, _, _, Original, none), not more_than_its_card(Original).
token_card(Context, Model, Original, Card) :-
    model(Context, Model, Card, Original, Changes), just_the_card(Original, Changes).
token_card(Context, Model, Original, copy_of(Card, Original, Changes)) :-
    model(Context, Model, Card, Original, Changes), not just_the_card(Original, Changes).
token_card(Context, Card, none, Card) :- instruction(Context, create(_, _, Card, _, _)), printed_name(Card, _).
token_copy(Token, Card, Original) :- minted(Token, _, _, copy_of(Card, Original, _), _, _).
add(object(Token, Card, nowhere, Player)) :- minted(Token, _, Player, copy_of(Card, _, _), _, _).
imitates(Token, Original, Changes) :- minted(Token, _, _, copy_of(_, Original, Changes), _, _).

% 707.8a: the token is double-faced only if the original is.
add(really(Token, Front)) :- token_copy(Token, _, Original), back_up(Original), really(Original, Front).
add(designated(Token, one_faced)) :- token_copy(Token, Card, Original), really(Original, _), back_face(Card, _).
add(designated(Token, one_faced)) :- mimics(Token, Card), token(Token), back_face(Card, _), not double_faced(Token).
add(really(Token, Card)) :- looks_like(Token, Form), double_faced(Token), own_card(Token, Card), Card != Form.
add(designated(new(Object), one_faced)) :- enters(Object, _), designated(Object, one_faced).

% 111.3
add(number(Copy, size, Size)) :- imitates(Copy, Original, _), number(Original, size, Size).

copied_from(Original) :- imitates(_, Original, _).
copied_from(Original) :- model(_, _, _, Original, _).
refuse("a copy of a Room") :- copied_from(Original), subtype(Original, room).
