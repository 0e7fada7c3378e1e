% Counting different names (201.2b).
% Reads: wants/2. Derives: kind/3.

kind(Object, names, Name) :- wants(_, kinds(names, _)), name(Object, Name), Name != "".
refuse("counting different names, where an object has two") :-
    wants(Context, kinds(names, Selector)), meets(Context, Selector, Object), name(Object, One), name(Object, Other),
    One < Other.
