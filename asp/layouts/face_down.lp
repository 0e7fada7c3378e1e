% Face-down spells and permanents (708): morph, disguise, manifest and cloak.
% Reads: the instructions turn_face_up and turn_face_down; takes_special/4. Derives: face_down/1, and the changes.

% 707.2: a copy of a face-down permanent has its characteristics, but is face up.
face_down(Object) :- card(Object, Card), faceless(Card), really(Object, _), not designated(Object, copying).
% 708.4: a card is turned face down before it is cast.
face_down(View) :- view(View, _, Face, _), faceless(Face).
has(Context, face_down, Object) :- wants(Context, face_down), face_down(Object).

% 701.40a, 701.58a, 708.3: any card can be manifested.
manner(Context, face_down(How, Form), face_down(How, Form)) :- styled(Context, face_down(How, Form)).
relocates(Object, battlefield(Player), plain) :-
    put_onto(Object, Player), arrives(Object, face_down(_, _)), in_game(Player), not permanent(Object).
enters_as(Object, Form) :- about_to_enter(Object), arrives(Object, face_down(_, Form)).
add(designated(new(Object), manifested)) :- enters(Object, _), arrives(Object, face_down(manifested, _)).

% 708.2b, 712.16
wants(Context, Selector) :- instruction(Context, turn_face_down(Selector, _)).
turns_down(Object, Form) :-
    instruction(Context, turn_face_down(Selector, face_down(_, Form))), meets(Context, Selector, Object),
    permanent(Object), not face_down(Object), not double_faced(Object).
double_faced(Object) :- own_card(Object, Card), back_face(Card, _), not designated(Object, one_faced).
double_faced(Object) :- melded(Object).
turns_to(Object, Form) :- turns_down(Object, Form).
add(beneath(Object, Card)) :- turns_down(Object, _), card(Object, Card), really(Object, _).
remove(designated(Object, copying)) :- turns_down(Object, _).
refuse("turning face down a flipped or bestowed permanent") :-
    turns_down(Object, _), card(Object, Form), uncopied_form(Form).
refuse("turning face down a token whose size was set as it was created") :-
    turns_down(Object, _), number(Object, size, _).

% 702.37e, 702.168d: it needs the ability that it would have if it were face up.
focus(Object) :- task(play(_)), object(Object, Card, battlefield, _), faceless(Card).
concealed(Object, Card) :- considering, face_down(Object), permanent(Object), unturned(Object, Card).
special_action(Object, Name, Cost) :-
    concealed(Object, Card), printed_ability(Card, _, Ability), turns_up(Ability, Name, Cost), not textless(Object).

% 701.40b, 701.58b
special_action(Object, manifest, Cost) :-
    concealed(Object, Card), designated(Object, manifested), printed_type(Card, creature), mana_cost(Card, Cost).

% A script may name it by the card that it is.
denotes(named(Name), Object) :-
    request(source(named(Name))), concealed(Object, Card), printed_name(Card, Name), verb(special).

% 708.8, 701.40g
wants(Context, Selector) :- instruction(Context, turn_face_up(Selector)).
revealed(Object) :- instruction(Context, turn_face_up(Selector)), meets(Context, Selector, Object), permanent(Object).
revealed(Object) :- takes_special(Object, (morph; megamorph; disguise; manifest), _, _).
turns_up_as(Object, Card) :-
    revealed(Object), face_down(Object), unturned(Object, Card),
    not printed_type(Card, instant), not printed_type(Card, sorcery).
turns_to(Object, Card) :- turns_up_as(Object, Card), not locked_form(Card, _).
turns_to(Object, Locked) :- turns_up_as(Object, Card), locked_form(Card, Locked).
remove(beneath(Object, Card)) :- turns_up_as(Object, Card).
add(designated(Object, copying)) :- turns_up_as(Object, Card), faceless(Card).
remove(designated(Object, manifested)) :- turns_up_as(Object, _).
occurs(turned_face_up, Object, Player, 1) :- turns_up_as(Object, _), controller(Object, Player).
noted(turned_face_up, Object, Player, 1) :- occurs(turned_face_up, Object, Player, _), mentions(turned_face_up).

% 702.37b
then(90, act(no_effect, put_counters(Object, pt(1, 1), Player), 1, 0)) :- takes_special(Object, megamorph, _, Player).

% 708.11
prepares(new(frame(Object, Key)), Object, Instruction) :-
    turns_up_as(Object, Card), printed_ability(Card, Key, Ability), as_turned_up(Ability), effect(Ability, Instruction).
add(acting_for(Frame, about(Object, Object, none, 1))) :- prepares(Frame, Object, _).
then(2, do(Frame, Instruction)) :- prepares(Frame, _, Instruction).

% 702.37f
add(occurred(x_was, Object, none, X)) :-
    takes_special(Object, _, Cost, _), cost(Cost, x(_)), announced_x(X), heard(turned_face_up, Object, _, _).
add(number(Trigger, x, X)) :-
    made(Trigger, Ability, Object, about(_, Object, _, _), _), says(Ability, x),
    trigger(Ability, on(turned_face_up, _, _)), occurred(x_was, Object, _, X).
