% A context is what card language is read in: an object, an ability on the stack, a lasting effect, a play being
% considered, or one of these with more bindings.
% Reads: wants(Context, Expression), by which a stage asks for what it needs evaluated.
% Derives: you/2, this/2, binding/3, number_in/3, choice_in/2.
%
% A stage must derive wants/2 without reading any answer (meets/3, value/3). All answers are then facts as soon as
% they are grounded, and no solving is spent on them.

context(Context) :- wants(Context, _).
context(Parent) :- context(Context), parent(Context, Parent).

% with(Parent, Variable, Value) binds one variable; about(Parent, Subject, Other, Amount) binds an event.
parent(with(Parent, Variable, Value), Parent) :- context(with(Parent, Variable, Value)).
parent(about(Parent, Subject, Other, Amount), Parent) :- context(about(Parent, Subject, Other, Amount)).
% facing(Parent, Player) supposes that player to be the defending one.
parent(facing(Parent, Player), Parent) :- context(facing(Parent, Player)).
parent(Context, Parent) :- acting_for(Context, Parent).

own_binding(Context, Reference, Value) :- context(Context), bound(Context, Reference, Value).
own_binding(with(Parent, Variable, Value), var(Variable), Value) :- context(with(Parent, Variable, Value)).
own_binding(about(Parent, Subject, Other, Amount), subject, Subject) :- context(about(Parent, Subject, Other, Amount)).
own_binding(about(Parent, Subject, Other, Amount), other, Other) :- context(about(Parent, Subject, Other, Amount)).
binding(Context, Reference, Value) :- own_binding(Context, Reference, Value).
binding(Context, Reference, Value) :-
    parent(Context, Parent), binding(Parent, Reference, Value), not own_binding(Context, Reference, _).

own_number(Context, Name, Value) :- context(Context), number(Context, Name, Value).
own_number(about(Parent, Subject, Other, Amount), amount, Amount) :- context(about(Parent, Subject, Other, Amount)).
number_in(Context, Name, Value) :- own_number(Context, Name, Value).
number_in(Context, Name, Value) :-
    parent(Context, Parent), number_in(Parent, Name, Value), not own_number(Context, Name, _).

% 109.5
you(Context, Player) :- context(Context), controller(Context, Player).
you(Context, Player) :- parent(Context, Parent), you(Parent, Player).

this(Object, Object) :- context(Object), known(Object, _, _).
this(Context, Object) :- context(Context), source(Context, Object).
this(Context, Object) :- parent(Context, Parent), this(Parent, Object).

% 607.2d: "the chosen" value is the one chosen here, or else the one chosen for the source.
local_choice(Context, Value) :- context(Context), remembered(Context, Value).
local_choice(Context, Value) :- parent(Context, Parent), local_choice(Parent, Value).
choice_in(Context, Value) :- local_choice(Context, Value).
choice_in(Context, Value) :- this(Context, Object), remembered(Object, Value), not local_choice(Context, _).
