% What an instruction to add mana could add (106). An amount of mana is mana(W, U, B, R, G, C).
% Reads: wants_mana(Context, Mana), wants_palette/2. Derives: makes(Context, Mana, Amounts), amount/3, in_palette/3.

colored(w; u; b; r; g).
mana_type(w; u; b; r; g; c).
one_mana(w, mana(1, 0, 0, 0, 0, 0); u, mana(0, 1, 0, 0, 0, 0); b, mana(0, 0, 1, 0, 0, 0);
         r, mana(0, 0, 0, 1, 0, 0); g, mana(0, 0, 0, 0, 1, 0); c, mana(0, 0, 0, 0, 0, 1)).

% amount(Mana, Type, Count), for the types that it has any of.
amount(mana(W, U, B, R, G, C), w, W) :- counted(mana(W, U, B, R, G, C)), W > 0.
amount(mana(W, U, B, R, G, C), u, U) :- counted(mana(W, U, B, R, G, C)), U > 0.
amount(mana(W, U, B, R, G, C), b, B) :- counted(mana(W, U, B, R, G, C)), B > 0.
amount(mana(W, U, B, R, G, C), r, R) :- counted(mana(W, U, B, R, G, C)), R > 0.
amount(mana(W, U, B, R, G, C), g, G) :- counted(mana(W, U, B, R, G, C)), G > 0.
amount(mana(W, U, B, R, G, C), c, C) :- counted(mana(W, U, B, R, G, C)), C > 0.

makes(Context, mana(W, U, B, R, G, C), mana(W, U, B, R, G, C)) :- wants_mana(Context, mana(W, U, B, R, G, C)).

wants_mana(Context, (One; Other)) :- wants_mana(Context, (one_or(One, Other); depending(_, One, Other))).
makes(Context, one_or(One, Other), Mana) :- wants_mana(Context, one_or(One, Other)), makes(Context, (One; Other), Mana).

wants(Context, Condition) :- wants_mana(Context, depending(Condition, _, _)).
makes(Context, depending(Condition, Then, Else), Mana) :-
    wants_mana(Context, depending(Condition, Then, Else)), holds(Context, Condition), makes(Context, Then, Mana).
makes(Context, depending(Condition, Then, Else), Mana) :-
    wants_mana(Context, depending(Condition, Then, Else)), not holds(Context, Condition), makes(Context, Else, Mana).

% 106.5: an empty palette is an undefined type, and makes nothing.
wants(Context, Amount) :- wants_mana(Context, (all_one(Amount, _); any_mix(Amount, _))).
wants_palette(Context, Palette) :- wants_mana(Context, (all_one(_, Palette); any_mix(_, Palette))).
makes(Context, all_one(Amount, Palette), mana(W * N, U * N, B * N, R * N, G * N, C * N)) :-
    wants_mana(Context, all_one(Amount, Palette)), quantity(Context, Amount, N), N > 0,
    in_palette(Context, Palette, Type), one_mana(Type, mana(W, U, B, R, G, C)).

largest_mix(20).
mixing(Context, any_mix(Amount, Palette), Palette, Count) :-
    wants_mana(Context, any_mix(Amount, Palette)), quantity(Context, Amount, Count), Count > 0.
too_large :- mixing(_, _, _, Count), largest_mix(Most), Count > Most.
mixed(Context, Mix, Count, mana(0, 0, 0, 0, 0, 0)) :- mixing(Context, Mix, _, Count), largest_mix(Most), Count <= Most.
mixed(Context, Mix, Left - 1, mana(W + W2, U + U2, B + B2, R + R2, G + G2, C + C2)) :-
    mixed(Context, Mix, Left, mana(W, U, B, R, G, C)), Left > 0, mixing(Context, Mix, Palette, _),
    in_palette(Context, Palette, Type), one_mana(Type, mana(W2, U2, B2, R2, G2, C2)).
makes(Context, Mix, Mana) :- mixed(Context, Mix, 0, Mana).

wants_palette(Context, (One; Other)) :- wants_palette(Context, union(One, Other)).
wants(Context, Selector) :-
    wants_palette(Context, (colors_of(Selector); types_produced_by(Selector); colors_produced_by(Selector))).
wants(Context, self) :- wants_palette(Context, the_chosen_color).

in_palette(Context, Type, Type) :- wants_palette(Context, Type), mana_type(Type).
in_palette(Context, any_color, Color) :- wants_palette(Context, any_color), colored(Color).
in_palette(Context, the_chosen_color, Color) :-
    wants_palette(Context, the_chosen_color), choice_in(Context, color(Color)).
in_palette(Context, colors_of(Selector), Color) :-
    wants_palette(Context, colors_of(Selector)), meets(Context, Selector, Object), color(Object, Color).
in_palette(Context, union(One, Other), Type) :-
    wants_palette(Context, union(One, Other)), in_palette(Context, (One; Other), Type).
in_palette(Context, types_produced_by(Selector), Type) :-
    wants_palette(Context, types_produced_by(Selector)), meets(Context, Selector, Object), could_produce(Object, Type).
in_palette(Context, colors_produced_by(Selector), Color) :-
    wants_palette(Context, colors_produced_by(Selector)), meets(Context, Selector, Object),
    could_produce(Object, Color),
    colored(Color).

% Mana added by a spell, or by an ability that uses the stack.
wants(Context, Players) :- instruction(Context, add_mana(Players, _)).
wants_mana(Context, Mana) :- instruction(Context, add_mana(_, Mana)).
addable(Player, Amounts) :-
    instruction(Context, add_mana(Players, Mana)), meets(Context, Players, Player), in_game(Player),
    makes(Context, Mana, Amounts).
counted(Amounts) :- addable(_, Amounts).
{ adds(Player, Amounts) : addable(Player, Amounts) } = 1 :- addable(Player, _).
adjust(pool(Player, Type), Count, added) :- adds(Player, Amounts), amount(Amounts, Type, Count).
chosen(Player, add, Amounts) :- adds(Player, Amounts).

refuse("what an ability could produce, when that depends on what else it does") :- wants_mana(_, unforeseeable).
