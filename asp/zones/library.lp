% Libraries (401). library_card(Object, Card, Owner, Low, High) lies somewhere between those heights, counted from
% the bottom; cards with the same bounds are a run whose order is open. Places that no card takes hold blanks.
% Reads: takes_top/1, shuffles/1, moves/3. Derives: top_card/3, and the changes.

library_count(Player, Size) :- library_size(Player, Size).
library_count(Player, 0) :- seat(Player, _), not library_size(Player, _).

% A run's order is settled one card at a time: by chance, or by the player who was to arrange it.
on_top(Player, Object, Card, Low) :-
    takes_top(Player), library_size(Player, Size), library_card(Object, Card, Player, Low, Size).
could_be_top(Player, Object, Card) :- on_top(Player, Object, Card, _).
could_be_top(Player, new(blank), blank) :- takes_top(Player), library_size(Player, _), not on_top(Player, _, _, _).
could_be_top(Player, new(blank), blank) :-
    on_top(Player, _, _, Low), library_size(Player, Size),
    #count { Object : on_top(Player, Object, _, _) } <= Size - Low.
{ top_card(Player, Object, Card) : could_be_top(Player, Object, Card) } = 1 :- could_be_top(Player, _, _).

top_decider(Player, Who) :- on_top(Player, Object, _, _), arranger(Object, Who).
top_decider(Player, chance) :- on_top(Player, Object, _, _), not arranger(Object, _).
chosen(Who, top_card, Object) :- top_card(Player, Object, Card), Card != blank, top_decider(Player, Who).
chosen(Who, top_card, blank) :- top_card(Player, _, blank), top_decider(Player, Who).
role(Object, on_top) :- top_card(_, Object, _).

adjust(library_size(Player), -1, taken) :- top_card(Player, _, _).
relocated(Object, Low, Size - 1) :-
    on_top(Player, Object, _, Low), library_size(Player, Size), not top_card(Player, Object, _).
taken_out(Object) :- top_card(_, Object, _).

% 121.1, 121.4
takes_top(Player) :- performs(_, draw(Player), _).
drawn(Player, Object, Card) :- performs(_, draw(Player), _), top_card(Player, Object, Card).
add(object(Object, Card, hand, Player)) :- drawn(Player, Object, Card).
occurs(draws, Player, Object, 1) :- drawn(Player, Object, _).
add(drew_from_empty(Player)) :- performs(_, draw(Player), _), not library_size(Player, _).

% A card taken out to be looked at is an object in the zone `library` until it is moved.
lifting(Context, Player, Count, Variable) :-
    task(lift(Context, Player, Count, Variable)), Count > 0, library_size(Player, _).
takes_top(Player) :- lifting(_, Player, _, _).
lifts(Context, Variable, Object, Card, Player) :- lifting(Context, Player, _, Variable), top_card(Player, Object, Card).
then(1, lift(Context, Player, Count - 1, Variable)) :- lifting(Context, Player, Count, Variable), Count > 1.
add(object(Object, Card, library, Player)) :- lifts(_, _, Object, Card, Player).
add(bound(Context, var(Variable), Object)) :- lifts(Context, Variable, Object, _, _).

% 701.24a
relocated(Object, 1, Size) :-
    shuffles(Player, Size), library_card(Object, _, Player, _, _), not taken_out(Object).
remove(arranger(Object, Who)) :- shuffles(Player, _), library_card(Object, _, Player, _, _), arranger(Object, Who).

% 401.4: cards put in together are a run that their owner arranges.
goes_to(Object, top) :- moves(Object, top, _).
goes_to(Object, bottom) :- moves(Object, (bottom; bottom_random), _).
put_in(Player, End, Object, Card) :-
    goes_to(Object, End), object(Object, _, _, Player), own_card(Object, Card), not token(Object),
    not spell_copy(Object).
added(Player, End, Count) :-
    put_in(Player, _, _, _), End = (top; bottom), Count = #count { Object : put_in(Player, End, Object, _) }.
adjust(library_size(Player), Count, End) :- added(Player, End, Count).

run(Player, bottom, 1, Count) :- added(Player, bottom, Count).
run(Player, top, Size + Below + 1, Size + Below + Count) :-
    added(Player, top, Count), added(Player, bottom, Below), library_count(Player, Size).
shelved(Object, Card, Player, Low, High) :-
    put_in(Player, End, Object, Card), Card != blank, run(Player, End, Low, High).
add(library_card(new(Object), Card, Player, Low, High)) :- shelved(Object, Card, Player, Low, High).
renewed(Object) :- shelved(Object, _, _, _, _).
add(arranger(new(Object), Player)) :-
    shelved(Object, _, Player, Low, High), Low < High, not moves(Object, bottom_random, _).
relocated(Object, Low + Count, High + Count) :-
    added(Player, bottom, Count), Count > 0, library_card(Object, _, Player, Low, High).

disturbed(Object) :- relocated(Object, _, _).
disturbed(Object) :- taken_out(Object).
remove(library_card(Object, Card, Player, Low, High)) :-
    disturbed(Object), library_card(Object, Card, Player, Low, High).
add(library_card(Object, Card, Player, Low, High)) :-
    relocated(Object, Low, High), library_card(Object, Card, Player, _, _).
remove(arranger(Object, Who)) :- taken_out(Object), arranger(Object, Who).
remove(arranger(Object, Who)) :- relocated(Object, Height, Height), arranger(Object, Who).
