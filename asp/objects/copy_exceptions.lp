% Exceptions to a copy (707.9). exception(Object, Order, Changes) names an ability that holds only changes to self,
% or one that stands for itself, or kept_color(Color). They are copied too, and come before every layer.
% Reads: imitates/3. Derives: the changes, and what the characteristics read of them.

inherited(Copy, Order, Changes) :-
    imitates(Copy, Original, _), exception(Original, Order, Changes), not face_down(Original).
next_order(Copy, Last + 1) :- imitates(Copy, _, _), Last = #max { Order : inherited(Copy, Order, _); 0 }.
excepts(Copy, Order, Changes) :- imitates(Copy, _, Changes), Changes != none, next_order(Copy, Order).
remove(exception(Object, Order, Changes)) :- mimics(Object, _), exception(Object, Order, Changes).
add(exception(Copy, Order, Changes)) :- inherited(Copy, Order, Changes).
add(exception(Copy, Order, Changes)) :- excepts(Copy, Order, Changes).
add(exception(new(Object), Order, Changes)) :- enters(Object, _), exception(Object, Order, Changes).
focus(Object) :- narrow, exception(Object, _, _).

in_effect(Object, Order - Largest, Changes) :-
    exception(Object, Order, Changes), largest_number(Largest), not face_down(Object).
excepted(Object, Change, Rank) :- in_effect(Object, Rank, Changes), modifies(Changes, _, Change).
altered(Object, Change, Rank) :- excepted(Object, Change, Rank).
grant(Object, Ability, Rank, from(Object, Rank, Ability)) :- excepted(Object, gain(Ability), Rank).
costless(Object) :- excepted(Object, no_mana_cost, _).

% 707.9a: "except it has this ability".
add(exception(Copy, Order, Ability)) :-
    excepts(Copy, Order, Changes), modifies(Changes, _, gain_this), instruction(Context, become_copy(_, _, _)),
    this(Context, Source), ability(Source, _, Ability), says(Ability, gain_this).
excepted(Object, gain(Ability), Rank) :- in_effect(Object, Rank, Ability), effect(Ability, _).

% 707.9c
own_color(Object, Color) :-
    mimics(Object, _), card(Object, Card), card_color(Card, Color), not excepted(Object, clear_colors, _).
own_color(Object, Color) :-
    mimics(Object, _), excepted(Object, add_color(Color), Rank), Other <= Rank : excepted(Object, clear_colors, Other).
add(exception(Copy, Order, kept_color(Color))) :-
    excepts(Copy, Order, Changes), modifies(Changes, _, keep_colors), own_color(Copy, Color).
excepted(Object, clear_colors, Rank) :- in_effect(Object, Rank, Changes), modifies(Changes, _, keep_colors).
excepted(Object, add_color(Color), Rank) :- in_effect(Object, Rank, kept_color(Color)).

% 707.9d
dormant(Object, Ability) :-
    excepted(Object, (set_power(_); set_toughness(_)), _), card(Object, Card), defines(Card, Ability),
    modifies(Ability, _, (set_power(_); set_toughness(_))).

% 707.9e: how it enters is no part of what is copied from it, and a later copy effect cancels it.
remove(arrival(Object, excepted(Ability))) :- mimics(Object, _), arrival(Object, excepted(Ability)).
add(arrival(Copy, excepted(Ability))) :- excepts(Copy, _, Changes), modifies(Changes, _, on_entering(Ability)).
replacer(Object, excepted, Ability) :-
    event(_, _, move(Object, battlefield(_), _), _), arrival(Object, excepted(Ability)).
deferring :- about_to_enter(Object), arrival(Object, excepted(_)).

refuse("a copy that gains an ability that changes how it enters") :-
    excepted(_, gain(Ability), _), replaces(Ability, would(enters, self, _), _).
