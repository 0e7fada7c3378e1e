% What keywords leave on objects and players, and the events that are no more than a keyword's name.
% Reads: the instructions raise, note, mark and designate_only. Derives: the changes, and the words that read them.

wants(Context, (Subjects; Others; Amount)) :- instruction(Context, raise(_, Subjects, Others, Amount)).
raised_with(Context, Others, Other) :- instruction(Context, raise(_, _, Others, _)), meets(Context, Others, Other).
raised_with(Context, none, none) :- instruction(Context, raise(_, _, none, _)).
occurs(does(Name), Subject, Other, Value) :-
    instruction(Context, raise(Name, Subjects, Others, Amount)), meets(Context, Subjects, Subject),
    raised_with(Context, Others, Other), quantity(Context, Amount, Value).
noted(does(Name), Subject, Other, Amount) :- occurs(does(Name), Subject, Other, Amount), mentions(does(Name)).

wants(Context, (Selector; Amount)) :- instruction(Context, note(Selector, _, Amount)).
notes(Thing, Name, Value) :-
    instruction(Context, note(Selector, Name, Amount)), meets(Context, Selector, Thing), exists(Thing),
    quantity(Context, Amount, Value).
remove(number(Thing, Name, Old)) :- notes(Thing, Name, _), number(Thing, Name, Old).
add(number(Thing, Name, Value)) :- notes(Thing, Name, Value), Value > 0.
board_changes :- notes(_, _, _).
measure(Thing, noted(Name), Value) :- measured(noted(Name)), number(Thing, Name, Value).
measure(Thing, noted(Name), 0) :- measured(noted(Name)), thing(Thing), not number(Thing, Name, _).
add(number(new(Object), Name, Value)) :- enters(Object, _), mentions(noted(Name)), number(Object, Name, Value).

wants(Context, (Holders; Selector)) :- instruction(Context, mark(Holders, _, Selector)).
add(bound(Holder, var(Name), Thing)) :-
    instruction(Context, mark(Holders, Name, Selector)), meets(Context, Holders, Holder), exists(Holder),
    meets(Context, Selector, Thing).
refers(Context, marked(Name), Thing) :-
    wants(Context, marked(Name)), this(Context, Object), bound(Object, var(Name), Thing).
add(bound(new(Object), var(Name), Thing)) :- enters(Object, _), arrives(Object, marked(Name, Thing)).

refers(Context, holder(Name), Player) :- wants(Context, holder(Name)), designated(Player, Name), in_game(Player).

% 725.3, 726.3, 701.54a: one player has it, or one of each player's permanents.
wants(Context, Selector) :- instruction(Context, designate_only(Selector, _)).
sole_holder(Thing, Name) :-
    instruction(Context, designate_only(Selector, Name)), meets(Context, Selector, Thing), exists(Thing).
designates(Thing, Name) :- sole_holder(Thing, Name).
remove(designated(Old, Name)) :- sole_holder(Player, Name), seat(Player, _), designated(Old, Name).
remove(designated(Old, Name)) :-
    sole_holder(Object, Name), controller(Object, Player), designated(Old, Name), controller(Old, Player).

% 607.2c
has(Context, brought, Object) :- wants(Context, brought), this(Context, Source), bound(Object, var(bringer), Source).
