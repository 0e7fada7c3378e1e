% The mana that was spent to cast a spell (601.2h), kept only as far as some card reads it.
% Reads: the payment. Derives: number(Spell, spent(What), Count), where What is a mana type, colors or total.

asks_spent(Face, What) :- casts(_, Form), card(Form, Face), says(Face, spent(What)).
asks_spent(Face, What) :- may_become_copy(Face), mentions(spent(What)).
reads_spent(What) :- cast_face(Face), asks_spent(Face, What).
reads_spent(total) :- cast_face(_), mentions((mana_spent; spends)).
minds_types :- proposal(Play), casts(Play, Form), card(Form, Face), asks_spent(Face, What), What != total.

spent_of(Type, Count) :-
    reads_spent(What), What != total, mana_type(Type),
    Count = #sum { Change, Cause, Tag : entry(Type, Change, Cause, Tag), Cause != play; -Kept : left(Type, Kept) }.
was_spent(Type, Count) :- reads_spent(Type), spent_of(Type, Count).
was_spent(colors, Count) :-
    reads_spent(colors), Count = #count { Color : spent_of(Color, Some), Some > 0, colored(Color) }.
was_spent(total, Generic + W + U + B + R + G + C - Helped) :-
    reads_spent(total), owes(bill(Generic, mana(W, U, B, R, G, C), _)),
    Helped = #count { Object : helps(_, _, Object, _) }.

add(number(new(played), spent(What), Count)) :- was_spent(What, Count), Count > 0.
chosen(Player, spend, some(Count, Type)) :- spent_of(Type, Count), Count > 0, payer(Player).
purpose(spent(Type, Count)) :- comparing_efforts, spent_of(Type, Count).

% A source that could be done without is of use if its mana is what gets spent.
needed(Use) :- minds_types, supplies(Use, Type, Count), Kept < Count : left(Type, Kept).
comparing_efforts :- completing, casts(_, Form), card(Form, Face), asks_spent(Face, What), What != total.

% 400.7d, 702.44b
add(number(new(Object), spent(What), Count)) :-
    enters(Object, _), number(Object, spent(What), Count), card(Object, Card), says(Card, spent(What)).
simple_value(Context, spent(What), Total) :-
    wants(Context, spent(What)), Total = #sum { Count : this(Context, Object), number(Object, spent(What), Count) }.
measure(Spell, mana_spent, Count) :- measured(mana_spent), number(Spell, spent(total), Count).
measure(Spell, mana_spent, 0) :- measured(mana_spent), known(Spell, _, _), not number(Spell, spent(total), _).

% 700.14
occurs(spends, Player, none, Count) :- was_spent(total, Count), Count > 0, payer(Player).
noted(spends, Player, none, Count) :- occurs(spends, Player, _, Count), mentions(spends).
