% Splice (702.47). The Nth card's instructions are the ability spliced(N, Text), whose slots start at 10 * N.
% Reads: splice_cost/2 and the rule may_be_spliced. Derives: the extras, the added text, and its resolution.

splice_place(1..4).
splice_text(Card, Text) :-
    printed_ability(Card, _, Ability), splice_cost(Ability, _), printed_ability(Card, _, Text), spell(Text).
target(spliced(Place, Text), 10 * Place + Slot, Min, Max, Selector) :-
    splice_text(_, Text), splice_place(Place), target(Text, Slot, Min, Max, Selector).
distinct(spliced(Place, Text), 10 * Place + Slot, 10 * Place + Earlier) :-
    splice_text(_, Text), splice_place(Place), distinct(Text, Slot, Earlier).

spliceable(Form, Object, Ability, Cost) :-
    way(Form, _, _), form(Form, Own, _, Player), type(Form, (instant; sorcery)), present(Object, _, Ability),
    splice_cost(Ability, Cost), owner(Object, Player), Object != Own.
splice_count(Form, Count) :- spliceable(Form, _, _, _), Count = #count { Object : spliceable(Form, Object, _, _) }.
extra_cost(Form, splice(Place), Object, Cost) :-
    spliceable(Form, Object, _, Cost), splice_place(Place), splice_count(Form, Count), Place <= Count.
splices(Play, Place, Object) :- pays_extra(Play, splice(Place), Object).
using(Play, splice) :- splices(Play, _, _).

% 702.47b: each card once, in an order.
unrequested(Play) :- splices(Play, Place, _), Place > 1, not splices(Play, Place - 1, _).
unrequested(Play) :- splices(Play, Place, Object), splices(Play, Later, Object), Place < Later.
heeds(Object, Key, Ability) :- splices(_, _, Object), present(Object, Key, Ability), rule(Ability, _, may_be_spliced).
unpermitted(Play) :- splices(Play, _, Object), casts(Play, Form), not under(Form, may_be_spliced, from(Object, _, _)).

play_text(Play, spliced(Place, Text)) :- splices(Play, Place, Object), card(Object, Card), splice_text(Card, Text).
add(bound(new(played), var(spliced(Place)), Object)) :- making(Play), splices(Play, Place, Object).
chosen(Player, splice, share(Place, Object)) :- making(Play), splices(Play, Place, Object), announcer(Player).
spell_text(Spell, spliced(Place, Text)) :-
    bound(Spell, var(spliced(Place)), Object), card(Object, Card), splice_text(Card, Text).

% 702.47c: the text runs after the spell's own, with the spell as its `self`.
added_text(Spell, Place, Text) :- text_of(Spell, spliced(Place, Text)), not fails(Spell).
then(2, splice(Place, new(splice(Place)), Instruction)) :- added_text(_, Place, Text), effect(Text, Instruction).
then(1, do(Frame, Instruction)) :- task(splice(_, Frame, Instruction)).
add(source(new(splice(Place)), Spell)) :- added_text(Spell, Place, _).
add(controlled(new(splice(Place)), Player)) :- added_text(Spell, Place, _), controller(Spell, Player).
add(bound(new(splice(Place)), target(Slot \ 10), Target)) :-
    added_text(Spell, Place, _), still_legal(Spell, Slot, Target), Slot / 10 = Place.

refuse("more than four cards that could be spliced onto a spell") :-
    splices(Play, _, _), viable(Play), casts(Play, Form), splice_count(Form, Count), not splice_place(Count).
refuse("splicing modes, divided amounts, or one cost of objects twice") :-
    viable(Play), play_text(Play, spliced(_, Text)), says(Text, (chose; divided_damage)).
refuse("splicing modes, divided amounts, or one cost of objects twice") :-
    viable(Play), play_cost(Play, splice(One), Cost), play_cost(Play, splice(Other), Cost), One < Other,
    cost(Cost, give(_, _, _, _)).
