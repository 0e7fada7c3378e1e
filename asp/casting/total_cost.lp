% The mana part of a total cost (601.2f), for each value of X and premise (casting/cost_changes.lp).
% Reads: option/2, play_cost/3. Derives: bill(Play, X, Premise, bill(Generic, Mana, Life)), and price/4 for any cost.

has_mana(Cost) :- cost(Cost, (generic(_); pips(_, _); x(_); hybrid(_, _, _); snow(_))).
pips(Cost, Type, Count) :- cost(Cost, pips(Type, Count)).
pips(Cost, Type, 0) :- has_mana(Cost), mana_type(Type), not cost(Cost, pips(Type, _)).
generic(Cost, Total) :-
    has_mana(Cost), Total = #sum { Count : cost(Cost, generic(Count)); Count, snow : cost(Cost, snow(Count)) }.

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

% Most plays cost just that, and need none of the rules below.
intricate(Play) :- has_x(Play).
intricate(Play) :- value_matters(Play).
intricate(Play) :- snow_due(Play, _).
bill(Play, 0, 0, bill(Generic, Mana, Life)) :- listed_cost(Play, Generic, Mana, Life), not intricate(Play).

% 107.3a: X is announced. It can't usefully be more than the mana, life or counters that there are to pay it.
has_x(Play) :- play_cost(Play, _, Cost), says(Cost, x).
x_symbols(Play, 0) :- intricate(Play), not has_x(Play).
x_symbols(Play, Times) :- has_x(Play), Times = #sum { Each, Place : play_cost(Play, Place, Cost), cost(Cost, x(Each)) }.
x_ceiling(Play, (Most + Less + Other) / Times) :-
    x_symbols(Play, Times), Times > 0, terms(Play, Premise, _, Less, _), means(Play, Most),
    Other = #sum { Cut : gentle_cut(Play, Premise, Cut); Cut, Type : tint(Play, Premise, Type, _, Cut) }.
x_ceiling(Play, Count) :-
    play_cost(Play, _, Cost), cost(Cost, Part), Part = give(_, x, _, _),
    Count = #count { Object : can_give(Play, Part, Object) }.
x_ceiling(Play, Life) :- play_cost(Play, _, Cost), cost(Cost, life(x)), option(Play, Player), life(Player, Life).
x_ceiling(Play, Count) :-
    play_cost(Play, _, Cost), cost(Cost, remove_counters(Kind, x)), play_source(Play, Object),
    counters(Object, Kind, Count).
x_choice(Play, 0) :- intricate(Play), viable(Play), not has_x(Play).
x_choice(Play, X) :- viable(Play), has_x(Play), request(x(X)).
x_choice(Play, 0..Most) :- viable(Play), has_x(Play), not request(x(_)), Most = #max { 0; Top : x_ceiling(Play, Top) }.

% 118.7: changes to mana of one type come first, a type at a time. Spill is what then comes off the generic mana.
type_place(w, 1; u, 2; b, 3; r, 4; g, 5; c, 6).
tinting(Play, Premise, 0, 0, Generic, Mana, Life) :-
    listed_cost(Play, Generic, Mana, Life), tint(Play, Premise, _, _, _).
tinting(Play, Premise, Place, Spill + Less - Kept + Left, Generic,
        mana(W + W2 * Step, U + U2 * Step, B + B2 * Step, R + R2 * Step, G + G2 * Step, C + C2 * Step), Life) :-
    tinting(Play, Premise, Place - 1, Spill, Generic, mana(W, U, B, R, G, C), Life), type_place(Type, Place),
    tint(Play, Premise, Type, Net, Less), one_mana(Type, mana(W2, U2, B2, R2, G2, C2)),
    Had = W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2, Kept = (Had + Net + |Had + Net|) / 2,
    Left = (Kept - Less + |Kept - Less|) / 2, Step = Left - Had.
tinted(Play, Premise, Generic - Spill, Mana, Life) :- tinting(Play, Premise, 6, Spill, Generic, Mana, Life).
tinted(Play, Premise, Generic, Mana, Life) :-
    listed_cost(Play, Generic, Mana, Life), premise(Play, Premise), not tint(Play, Premise, _, _, _).

% 601.2f: increases, then reductions, which take only generic mana; then any minimum.
% One that must leave one mana is best taken first.
raised_cost(Play, X, Premise, Generic + X * Times + More, Less, Floor, Mana, Life) :-
    tinted(Play, Premise, Generic, Mana, Life), x_choice(Play, X), x_symbols(Play, Times),
    terms(Play, Premise, More, Less, Floor), not snow_due(Play, _), not belied_by_x(Play, X, Premise).

% 107.4h: no reduction takes a snow symbol.
snow_due(Play, Total) :-
    play_cost(Play, _, Some), cost(Some, snow(_)),
    Total = #sum { Count, Place : play_cost(Play, Place, Cost), cost(Cost, snow(Count)) }.
raised_cost(Play, X, Premise, Generic + X * Times + More, Less, Least, mana(W, U, B, R, G, C), Life) :-
    tinted(Play, Premise, Generic, mana(W, U, B, R, G, C), Life), x_choice(Play, X), x_symbols(Play, Times),
    terms(Play, Premise, More, Less, Floor), snow_due(Play, Snow), Least = #max { Floor; Snow + W + U + B + R + G + C },
    not belied_by_x(Play, X, Premise).

unfloored(Play, X, Premise, Generic - Less, Floor - W - U - B - R - G - C, mana(W, U, B, R, G, C), Life) :-
    raised_cost(Play, X, Premise, Generic, Less, Floor, mana(W, U, B, R, G, C), Life), not gentle_cut(Play, Premise, _).
unfloored(Play, X, Premise, Generic - (Cut + Room - |Cut - Room|) / 2 - Less, Floor - W - U - B - R - G - C,
          mana(W, U, B, R, G, C), Life) :-
    raised_cost(Play, X, Premise, Generic, Less, Floor, mana(W, U, B, R, G, C), Life), gentle_cut(Play, Premise, Cut),
    Spare = Generic + W + U + B + R + G + C - 1, Room = (Spare + |Spare|) / 2.
bill(Play, X, Premise, bill(Generic, Mana, Life)) :-
    unfloored(Play, X, Premise, Generic, Short, Mana, Life), Generic >= Short, Generic >= 0.
bill(Play, X, Premise, bill((Short + |Short|) / 2, Mana, Life)) :-
    unfloored(Play, X, Premise, Generic, Short, Mana, Life), Generic < (Short + |Short|) / 2.
bill(Play, 0, 0, bill(0, mana(0, 0, 0, 0, 0, 0), 0)) :- viable(Play), plays_land(Play, _).

% Mana of one type only for X: the payer takes the reductions off X first.
earmarked(Play, X, Premise, Type, X * Times - Less) :-
    this(Play, Object), ability(Object, _, Ability), x_only(Ability, Type),
    x_choice(Play, X), x_symbols(Play, Times), terms(Play, Premise, _, Less, _), X * Times > Less.
