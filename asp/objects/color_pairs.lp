% Colour pairs (105.5).
% Reads: wants/2. Derives: the property color_pair, and the variety color_pairs.

minds_pairs :- wants(_, (color_pair; kinds(color_pairs, _))).
paired_colors(Object, One, Other) :-
    minds_pairs, color(Object, One), color(Object, Other), One < Other, #count { Color : color(Object, Color) } = 2.
has(Context, color_pair, Object) :- wants(Context, color_pair), paired_colors(Object, _, _).
kind(Object, color_pairs, pair(One, Other)) :- wants(_, kinds(color_pairs, _)), paired_colors(Object, One, Other).
reads(Ability, color) :- modifies(Ability, _, _), says(Ability, color_pair).
