% A permanent becomes a copy of another (707.4). formerly(Object, Card) is what it goes back to at the end of the turn.
% Reads: the instruction become_copy; task clean_up. Derives: the changes, and imitates/3.

becoming(Context, Copies, Selector, none, Duration) :-
    instruction(Context, become_copy(Copies, like(Selector), Duration)).
becoming(Context, Copies, Selector, Changes, Duration) :-
    instruction(Context, become_copy(Copies, like(Selector, Changes), Duration)).
wants(Context, (Copies; Selector)) :- becoming(Context, Copies, Selector, _, _).
turns_into(Object, Original, Changes, Duration) :-
    becoming(Context, Copies, Selector, Changes, Duration), meets(Context, Copies, Object), permanent(Object),
    meets(Context, Selector, Original).
imitates(Object, Original, Changes) :- turns_into(Object, Original, Changes, _).

% A later effect that doesn't end hides an earlier one for good.
add(formerly(Object, Card)) :- turns_into(Object, _, _, end_of_turn), card(Object, Card), not formerly(Object, _).
remove(formerly(Object, Card)) :- turns_into(Object, _, _, forever), formerly(Object, Card).

% 607.2d, 613.7a: its abilities are new ones.
renewed_text(Object, Card) :- turns_into(Object, Original, _, _), copiable(Original, Card).
remove(remembered(Object, Value)) :- turns_into(Object, _, _, forever), remembered(Object, Value).
remove(number(Object, size, Size)) :- turns_into(Object, _, _, _), number(Object, size, Size).
remove(rank(Object, time, Time)) :- turns_into(Object, _, _, forever), rank(Object, time, Time).
remove(rank(Object, time, Time)) :-
    renewed_text(Object, Card), order_matters(Card, When), timing(When), rank(Object, time, Time).
stamps(Object) :- renewed_text(Object, Card), order_matters(Card, When), timing(When).
add(sick(new(Object))) :- enters(Object, _), mentions(become_copy).

% 514.2
reverts(Object, Card) :- task(clean_up), formerly(Object, Card), object(Object, _, _, _).
remove(formerly(Object, Card)) :- reverts(Object, Card).
remove(object(Object, Copied, Zone, Owner)) :- reverts(Object, _), object(Object, Copied, Zone, Owner).
add(object(Object, Card, Zone, Owner)) :- reverts(Object, Card), object(Object, _, Zone, Owner).
remove(really(Object, Card)) :- reverts(Object, Card).
add(really(Object, Own)) :- reverts(Object, Card), own_card(Object, Own), Own != Card, not token(Object).
remove(exception(Object, Order, Changes)) :- reverts(Object, _), exception(Object, Order, Changes).
remove(number(Object, size, Size)) :- reverts(Object, _), number(Object, size, Size).
remove(designated(Object, (copying; back_face_up))) :- reverts(Object, _).

fragile(Object) :- exception(Object, _, _), not formerly(Object, _).
fragile(Object) :- number(Object, size, _), not formerly(Object, _).
fragile(Object) :- designated(Object, copying), not formerly(Object, _).
fragile(Object) :- remembered(Object, _).
fragile(Object) :- face_down(Object).
fragile(Object) :- is_flipped(Object).
refuse("a temporary copy over exceptions, choices or a status that would have to come back") :-
    turns_into(Object, _, _, end_of_turn), fragile(Object).
refuse("a temporary copy that is flipped or turned face down") :- takes_form(Object, _), formerly(Object, _).
refuse("a permanent that becomes a copy of an instant or sorcery") :-
    renewed_text(_, Card), printed_type(Card, (instant; sorcery)).
refuse("a merged permanent that changes its form") :- turns_into(Object, _, _, _), merged(Object).
