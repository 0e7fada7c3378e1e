% Counting different names (201.2b).
% Reads: wants/2. Derives: a refusal.

refuse("counting different names, where an object has two") :-
    wants(Context, kinds(names, Selector)), meets(Context, Selector, Object), name(Object, One), name(Object, Other),
    One < Other.
