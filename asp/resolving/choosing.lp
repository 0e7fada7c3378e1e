% Choices made as a spell or ability resolves (608.2d).
% Reads: the instructions choose and choose_value; task pick. Derives: the bindings.

% 101.4: players choose one after another. Chance chooses among the things of the context's own player.
wants(Context, Players) :- instruction(Context, choose(Players, _, _, _, _)).
then(Place, pick(with(Context, chooser, Player), Home, Player, Variable, Min, Max, Selector)) :-
    instruction(Context, choose(Players, Variable, Min, Max, Selector)), home(Home),
    meets(Context, Players, Player), in_game(Player), turn_order(Player, Place).
then(0, pick(Context, Home, chance, Variable, Min, Max, Selector)) :-
    instruction(Context, choose(chance, Variable, Min, Max, Selector)), home(Home).

wants(Context, (Min; Max; Selector)) :- task(pick(Context, _, _, _, Min, Max, Selector)).

% 614.13a: what is entering can't be chosen for how it, or anything beside it, enters.
pickable(Thing) :-
    task(pick(Context, _, _, _, _, _, Selector)), meets(Context, Selector, Thing), exists(Thing),
    not entering(Thing, _).
pickable(Thing) :-
    task(pick(Context, _, _, _, _, _, Selector)), meets(Context, Selector, Thing), possible_source(Thing).

% 609.3: as many as possible, when there are too few.
fewest_picks(Fewest) :-
    task(pick(Context, _, _, _, Min, _, _)), quantity(Context, Min, Wanted),
    Count = #count { Thing : pickable(Thing) }, Fewest = #min { Wanted; Count }.
{ picked(Thing) } :- pickable(Thing).
:- fewest_picks(Fewest), #count { Thing : picked(Thing) } < Fewest.
:- task(pick(Context, _, _, _, _, Max, _)), quantity(Context, Max, Most), #count { Thing : picked(Thing) } > Most.

add(bound(Home, var(Variable), Thing)) :- task(pick(_, Home, _, Variable, _, _, _)), picked(Thing).
chosen(Who, choose, Thing) :- task(pick(_, _, Who, _, _, _, _)), picked(Thing).
role(Thing, picked) :- picked(Thing).

% A creature type that no card of the scenario has or mentions is as good as any other such: `other`.
wants(Context, (Players; self)) :- instruction(Context, choose_value(Players, _)).
possible_value(color(Color)) :- instruction(_, choose_value(_, color)), colored(Color).
possible_value(color(Color)) :- instruction(_, choose_value(_, color_but(Barred))), colored(Color), Color != Barred.
possible_value(creature_type(other)) :- instruction(_, choose_value(_, creature_type)).
possible_value(creature_type(Type)) :-
    instruction(_, choose_value(_, creature_type)),
    mentions((printed_subtype(creature, Type); add_subtype(creature, Type))).
possible_value(creature_type(Type)) :-
    instruction(_, choose_value(_, creature_type)), mentions(subtype(Type)), not noncreature_subtype(Type).
{ named_value(Value) : possible_value(Value) } = 1 :- possible_value(_).
chosen(Player, choose, Value) :-
    named_value(Value), instruction(Context, choose_value(Players, _)), meets(Context, Players, Player).

% 607.2d: the source keeps the value if another of its abilities reads it.
value_keeper(Home) :- instruction(_, choose_value(_, _)), home(Home).
value_keeper(Object) :-
    instruction(Context, choose_value(_, _)), this(Context, Object), card(Object, Card),
    printed_ability(Card, _, Reader), reads_choice(Reader), not says(Reader, choose_value).
value_keeper(Object) :- instruction(Context, choose_value(_, _)), this(Context, Object), entering(Object, _).
remove(remembered(Keeper, color(Old))) :-
    instruction(_, choose_value(_, (color; color_but(_)))), value_keeper(Keeper), remembered(Keeper, color(Old)).
remove(remembered(Keeper, creature_type(Old))) :-
    instruction(_, choose_value(_, creature_type)), value_keeper(Keeper), remembered(Keeper, creature_type(Old)).
add(remembered(Keeper, Value)) :- value_keeper(Keeper), named_value(Value).
board_changes :- value_keeper(Object), permanent(Object).
