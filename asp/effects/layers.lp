% Applying continuous effects in layers (613), as change/4 facts that objects/ reads.
% Reads: task layers(Floor, Round). Derives: outlook/4, and the changes of as many layers as can't affect one another.
% One round is enough unless an effect can notice another; effects/dependency.lp orders those.

layer_round(Floor, Round) :- task(layers(Floor, Round)).
layering_now :- layer_round(_, _).

% 604.3: a characteristic-defining ability works in every zone.
continuous(Context, Key, Ability) :- layering_now, present(Context, Key, Ability), modifies(Ability, _, _).
continuous(Object, Key, Ability) :-
    layering_now, ability(Object, Key, Ability), defining(Ability), not former(Object, _, _, _).
known(Object, Card, Owner) :-
    layering_now, library_card(Object, Card, Owner, _, _), printed_ability(Card, _, Ability), defining(Ability).

% 614.12: an entering permanent is affected as if it were there, by its own static abilities too.
continuous(Object, Key, Ability) :-
    layering_now, entering(Object, _), ability(Object, Key, Ability), modifies(Ability, _, _), not works_in(Ability, _).
as_if_entered(Object) :- layering_now, entering(Object, _).
previewed(Context, Selector, Object) :-
    continuous(Context, _, Ability), modifies(Ability, Selector, _), entering(Object, _).

% 613.6: an effect that has begun to apply goes on, to the same objects, even if its ability is removed.
begun(Effect) :- layering(affects(Effect, _)).
in_force(from(Context, Key, Ability)) :- continuous(Context, Key, Ability), not as_printed(Ability).
in_force(from(Context, granted(Source), Ability)) :- continuous(Context, granted(Source), Ability).
in_force(Effect) :- layering_now, begun(Effect).

% Layer 4 is 40 for defining abilities and 41 for the rest (613.3); 7a to 7d are 70 to 73.
layer_of(Ability, Change, 21) :- modifies(Ability, _, Change), changes_control(Change).
changes_control(control(Reference)) :- modifies(_, _, control(Reference)).
base_layer(Ability, add_type(Type), 41) :- modifies(Ability, _, add_type(Type)).
base_layer(Ability, remove_type(Type), 41) :- modifies(Ability, _, remove_type(Type)).
base_layer(Ability, clear_types, 41) :- modifies(Ability, _, clear_types).
base_layer(Ability, add_supertype(Type), 41) :- modifies(Ability, _, add_supertype(Type)).
base_layer(Ability, remove_supertype(Type), 41) :- modifies(Ability, _, remove_supertype(Type)).
base_layer(Ability, add_subtype(Kind, Type), 41) :- modifies(Ability, _, add_subtype(Kind, Type)).
base_layer(Ability, clear_subtypes(Kind), 41) :- modifies(Ability, _, clear_subtypes(Kind)).
base_layer(Ability, every_creature_type, 41) :- modifies(Ability, _, every_creature_type).
base_layer(Ability, clear_colors, 51) :- modifies(Ability, _, clear_colors).
base_layer(Ability, add_color(Color), 51) :- modifies(Ability, _, add_color(Color)).
base_layer(Ability, gain(Gained), 61) :- modifies(Ability, _, gain(Gained)).
base_layer(Ability, lose(Name), 61) :- modifies(Ability, _, lose(Name)).
base_layer(Ability, lose_all, 61) :- modifies(Ability, _, lose_all).
base_layer(Ability, set_power(Amount), 71) :- modifies(Ability, _, set_power(Amount)).
base_layer(Ability, set_toughness(Amount), 71) :- modifies(Ability, _, set_toughness(Amount)).
base_layer(Ability, boost(Power, Toughness), 72) :- modifies(Ability, _, boost(Power, Toughness)).
base_layer(Ability, switch, 73) :- modifies(Ability, _, switch).
layer_of(Ability, Change, Layer) :- base_layer(Ability, Change, Layer), not defining(Ability).
layer_of(Ability, Change, Layer - 1) :- base_layer(Ability, Change, Layer), defining(Ability).

part(from(Context, Key, Ability), Layer, Change) :-
    in_force(from(Context, Key, Ability)), layer_of(Ability, Change, Layer), layer_round(Floor, _), Layer >= Floor,
    not layering(done(from(Context, Key, Ability), Layer)).
due(Effect, Layer) :- part(Effect, Layer, _).

% What each effect would affect, and how, as things stand.
wants(Context, Selector) :- due(from(Context, _, Ability), _), modifies(Ability, Selector, _).
wants(Context, Condition) :- due(from(Context, _, Ability), _), condition(Ability, Condition).
reaches(from(Context, Key, Ability), Object) :-
    due(from(Context, Key, Ability), _), not begun(from(Context, Key, Ability)),
    modifies(Ability, Selector, _), meets(Context, Selector, Object), holds(Context, Test) : condition(Ability, Test).
affects(from(Context, Key, Ability), Object) :-
    reaches(from(Context, Key, Ability), Object), known(Object, _, _), not former(Object, _, _, _),
    Object = Context : entering(Context, _).
affects(Effect, Object) :- layering(affects(Effect, Object)), Object != none.

sizing(Effect, Amount) :-
    part(Effect, _, (set_power(Amount); set_toughness(Amount); boost(Amount, _); boost(_, Amount))).
per_object(Ability) :- modifies(Ability, _, _), says(Ability, var(each)).
wants(Context, Amount) :- sizing(from(Context, _, Ability), Amount), not per_object(Ability).
wants(with(Context, each, Object), Amount) :-
    sizing(from(Context, _, Ability), Amount), per_object(Ability), known(Object, _, _).
reading(from(Context, Key, Ability), Object, Context) :-
    affects(from(Context, Key, Ability), Object), not per_object(Ability).
reading(from(Context, Key, Ability), Object, with(Context, each, Object)) :-
    affects(from(Context, Key, Ability), Object), per_object(Ability).

outlook(Effect, Layer, Object, Change) :- part(Effect, Layer, Change), affects(Effect, Object), Layer > 21, Layer < 70.
outlook(Effect, Layer, Object, switch) :- part(Effect, Layer, switch), affects(Effect, Object).
outlook(Effect, Layer, Object, set_power(Size)) :-
    part(Effect, Layer, set_power(Amount)), reading(Effect, Object, Context), value(Context, Amount, Size).
outlook(Effect, Layer, Object, set_toughness(Size)) :-
    part(Effect, Layer, set_toughness(Amount)), reading(Effect, Object, Context), value(Context, Amount, Size).
outlook(Effect, Layer, Object, boost(Power, Toughness)) :-
    part(Effect, Layer, boost(One, Other)), reading(Effect, Object, Context),
    value(Context, One, Power), value(Context, Other, Toughness).
too_large :-
    sizing(from(Context, _, _), Amount), value(Context, Amount, Size), largest_number(Largest), |Size| > Largest.
wants(Context, Reference) :- part(from(Context, _, _), _, control(Reference)).
outlook(Effect, Layer, Object, control(Player)) :-
    part(Effect, Layer, control(Reference)), reading(Effect, Object, Context), refers(Context, Reference, Player),
    in_game(Player).

takes_effect(Effect, Layer) :-
    task(layers(_, _)), due(Effect, Layer), not contested(Layer), Layer <= Stop : barrier(Stop).

add(change(Object, Change, at(Layer, Round, Time), Effect)) :-
    takes_effect(Effect, Layer), outlook(Effect, Layer, Object, Change), layer_round(_, Round),
    effect_time(Effect, Time).

unfinished :- barrier(_).
add(layering(done(Effect, Layer))) :- takes_effect(Effect, Layer), unfinished.
add(layering(affects(Effect, Object))) :- takes_effect(Effect, _), affects(Effect, Object), unfinished.
add(layering(affects(Effect, none))) :- takes_effect(Effect, _), unfinished.
then(1, layers(Layer, Round + 1)) :- task(layers(_, Round)), barrier(Layer), not contested(Layer).
then(1, weigh(Layer, Round + 1)) :- task(layers(_, Round)), contested(Layer).
then(1, wipe(layering)) :- task(layers(_, Round)), Round > 0, not unfinished.
