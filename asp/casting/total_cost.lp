% The mana part of a total cost (601.2f), for each value of X and number of targets.
% Reads: option/2, play_cost/3. Derives: bill(Play, X, Targets, bill(Generic, Mana, Life)), and price/4 for any cost.

has_mana(Cost) :- cost(Cost, (generic(_); pips(_, _); x(_); hybrid(_, _, _))).
pips(Cost, Type, Count) :- cost(Cost, pips(Type, Count)).
pips(Cost, Type, 0) :- has_mana(Cost), mana_type(Type), not cost(Cost, pips(Type, _)).
generic(Cost, Count) :- cost(Cost, generic(Count)).
generic(Cost, 0) :- has_mana(Cost), not cost(Cost, generic(_)).

% 601.2b: each hybrid or Phyrexian symbol is announced as one of its halves.
half(Type, 0, Mana, 0) :- one_mana(Type, Mana).
half(two, 2, mana(0, 0, 0, 0, 0, 0), 0; life, 0, mana(0, 0, 0, 0, 0, 0), 2).
priced(Cost, 0, Generic, mana(W, U, B, R, G, C), 0) :-
    generic(Cost, Generic),
    pips(Cost, w, W), pips(Cost, u, U), pips(Cost, b, B), pips(Cost, r, R), pips(Cost, g, G), pips(Cost, c, C).
priced(Cost, Place, Generic + More, mana(W + W2, U + U2, B + B2, R + R2, G + G2, C + C2), Life + Blood) :-
    priced(Cost, Place - 1, Generic, mana(W, U, B, R, G, C), Life), hybrid_half(Cost, Place, Half),
    half(Half, More, mana(W2, U2, B2, R2, G2, C2), Blood).
hybrid_half(Cost, Place, (One; Other)) :- cost(Cost, hybrid(Place, One, Other)).
price(Cost, Generic, Mana, Life) :- priced(Cost, Place, Generic, Mana, Life), not hybrid_half(Cost, Place + 1, _).
price(Cost, 0, mana(0, 0, 0, 0, 0, 0), 0) :- cost(Cost, _), not has_mana(Cost).

% Only plays that can be made are priced, unless the price or the reason is the question.
viable(Play) :- option(Play, _), not barred(Play, _, _), not unrequested(Play).
viable(Play) :- task(play((price; explain))), option(Play, _), not unrequested(Play).

follows_cost(Play, Place, Next) :-
    play_cost(Play, Place, _), play_cost(Play, Next, _), Place < Next,
    Between >= Next : play_cost(Play, Between, _), Between > Place.
subtotal(Play, 0, Generic, Mana, Life) :- viable(Play), play_cost(Play, 0, Cost), price(Cost, Generic, Mana, Life).
subtotal(Play, Next, Generic + More, mana(W + W2, U + U2, B + B2, R + R2, G + G2, C + C2), Life + Blood) :-
    subtotal(Play, Place, Generic, mana(W, U, B, R, G, C), Life), follows_cost(Play, Place, Next),
    play_cost(Play, Next, Cost), price(Cost, More, mana(W2, U2, B2, R2, G2, C2), Blood).
listed_cost(Play, Generic, Mana, Life) :- subtotal(Play, Place, Generic, Mana, Life), not follows_cost(Play, Place, _).

% Increases and reductions. A card's own are read with its play, and may count its targets.
heeds(Context, Key, Ability) :-
    casts(_, _), present(Context, Key, Ability), changes_cost(Ability, Selector, _), Selector != self.
wants(Context, Selector) :- heeds(Context, _, Ability), changes_cost(Ability, Selector, _).
outside_change(Play, about(Context, Object, none, 0), from(Context, Key, Ability), How) :-
    casts(Play, Object), heeds(Context, Key, Ability), changes_cost(Ability, _, How).
being_cast(About, Object) :- outside_change(Play, About, _, _), play_source(Play, Object).
wants(About, Amount) :- outside_change(_, About, _, (more(Amount); less(Amount))).

own_change(Play, Key, Ability, How) :-
    casts(Play, Object), ability(Object, Key, Ability), changes_cost(Ability, self, How).
counts_targets(Play) :- own_change(Play, _, Ability, _), says(Ability, target_count).
target_total(Play, 0) :- option(Play, _), not counts_targets(Play).
target_total(Play, Count) :- counts_targets(Play), request(targets(Count)).
target_total(Play, 0..Most) :- counts_targets(Play), not request(targets(_)), Most = #count { Thing : exists(Thing) }.
parent(bid(Play, Count), Play) :- own_change(Play, _, _, _), target_total(Play, Count).
simple_value(bid(Play, Count), target_count, Count) :- wants(bid(Play, Count), target_count).
wants(bid(Play, Count), Amount) :- own_change(Play, _, _, (more(Amount); less(Amount))), target_total(Play, Count).
wants(Play, Condition) :- own_change(Play, _, Ability, _), condition(Ability, Condition).

cost_change(Play, Count, About, Source, How) :-
    outside_change(Play, About, Source, How), Source = from(Context, Key, Ability), active(Context, Key, Ability),
    changes_cost(Ability, Selector, How), casts(Play, Object), meets(Context, Selector, Object),
    target_total(Play, Count).
cost_change(Play, Count, bid(Play, Count), Key, How) :-
    own_change(Play, Key, Ability, How), target_total(Play, Count),
    holds(Play, Condition) : condition(Ability, Condition).

unknowable(Play, Ability) :- outside_change(Play, _, from(_, _, Ability), _), says(Ability, (targets; targets_only)).
unknowable(Play, Ability) :-
    own_change(Play, _, Ability, _), says(Ability, (targets; targets_only; targets_of; target)).
unknowable(Play, Ability) :-
    outside_change(Play, _, from(_, _, Ability), _), says(Ability, mana_value), x_symbols(Play, Times), Times > 0.
refuse("a rule on casting that reads the mana value of a spell with X") :-
    casts(Play, _), x_symbols(Play, Times), Times > 0, not unrequested(Play), heeds(_, _, Ability),
    rule(Ability, _, (cant_cast(_); has_flash)), says(Ability, mana_value).
refuse("a cost that depends on what a spell targets, or on its mana value with X") :- unknowable(Play, _), viable(Play).

% surcharge(Play, Key, Generic): an increase that a rule of the game makes.
cost_change(Play, Count, Play, surcharge(Key), more(Generic)) :- surcharge(Play, Key, Generic), target_total(Play, Count).
wants(Play, Generic) :- surcharge(Play, _, Generic).

terms(Play, Count, 0, 0, 0) :- viable(Play), target_total(Play, Count), not cost_change(Play, Count, _, _, _).
terms(Play, Count, More, Less, Floor) :-
    viable(Play), cost_change(Play, Count, _, _, _),
    More = #sum { Value, Source : cost_change(Play, Count, Context, Source, more(Amount)),
        quantity(Context, Amount, Value) },
    Less = #sum { Value, Source : cost_change(Play, Count, Context, Source, less(Amount)),
        quantity(Context, Amount, Value) },
    Floor = #max { 0; Least : cost_change(Play, Count, _, _, at_least(Least)) }.

% 107.3a: X is announced. It can't usefully be more than the mana, life or counters that there are to pay it.
has_x(Play) :- play_cost(Play, _, Cost), says(Cost, x).
x_symbols(Play, 0) :- option(Play, _), not has_x(Play).
x_symbols(Play, Times) :- has_x(Play), Times = #sum { Each, Place : play_cost(Play, Place, Cost), cost(Cost, x(Each)) }.
x_ceiling(Play, (Most + Less) / Times) :-
    x_symbols(Play, Times), Times > 0, terms(Play, _, _, Less, _), means(Play, Most).
x_ceiling(Play, Life) :- play_cost(Play, _, Cost), cost(Cost, life(x)), option(Play, Player), life(Player, Life).
x_ceiling(Play, Count) :-
    play_cost(Play, _, Cost), cost(Cost, remove_counters(Kind, x)), play_source(Play, Object),
    counters(Object, Kind, Count).
x_choice(Play, 0) :- viable(Play), not has_x(Play).
x_choice(Play, X) :- viable(Play), has_x(Play), request(x(X)).
x_choice(Play, 0..Most) :- viable(Play), has_x(Play), not request(x(_)), Most = #max { 0; Top : x_ceiling(Play, Top) }.

% 601.2f: increases, then reductions, which take only generic mana; then any minimum.
unfloored(Play, X, Count, Generic + X * Times + More - Less, Floor - W - U - B - R - G - C, mana(W, U, B, R, G, C),
       Life) :-
    listed_cost(Play, Generic, mana(W, U, B, R, G, C), Life), x_choice(Play, X), x_symbols(Play, Times),
    terms(Play, Count, More, Less, Floor).
bill(Play, X, Count, bill(Generic, Mana, Life)) :-
    unfloored(Play, X, Count, Generic, Short, Mana, Life), Generic >= Short, Generic >= 0.
bill(Play, X, Count, bill((Short + |Short|) / 2, Mana, Life)) :-
    unfloored(Play, X, Count, Generic, Short, Mana, Life), Generic < (Short + |Short|) / 2.
bill(Play, 0, 0, bill(0, mana(0, 0, 0, 0, 0, 0), 0)) :- viable(Play), plays_land(Play, _).

% Mana of one type only for X: the payer takes the reductions off X first.
earmarked(Play, X, Count, Type, X * Times - Less) :-
    this(Play, Object), ability(Object, _, Ability), x_only(Ability, Type),
    x_choice(Play, X), x_symbols(Play, Times), terms(Play, Count, _, Less, _), X * Times > Less.
