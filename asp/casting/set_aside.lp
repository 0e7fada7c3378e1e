% Cards that wait in exile to be cast on a later turn: foretold (702.143), plotted (702.170) and warped (702.185).
% Reads: designates/2, designated/2. Derives: their ways, and what bars them.

add(used(Card, set_aside)) :- designates(Card, (foretold; plotted; warped)).

waits_as(Form, Name) :-
    spell_form(Form), form(Form, Object, _, Owner), in_reach(Object, _, exile, Owner), designated(Object, Name),
    at_will.
way(Form, by(foretold, instead(foretell, Ability)), Cost) :-
    waits_as(Form, foretold), alternative(Form, Ability), alternative_cost(Ability, foretell, Cost, foretold).
way(Form, by(plotted, dictated), no_mana) :- waits_as(Form, plotted), normal_form(Form).
leave(Form, warped) :- waits_as(Form, warped).
using(Play, plot) :- leave_of(Play, plotted).
implied(Play, Name) :- leave_of(Play, (foretold; plotted)), using(Play, Name), Name = (foretell; plot).

barred(Play, Rule, not_until_a_later_turn) :-
    leave_of(Play, Leave), play_source(Play, Object), used(Object, set_aside),
    (Leave, Rule) = (foretold, "702.143a"; plotted, "702.170d"; warped, "702.185a").
barred(Play, "702.170d", not_sorcery_time) :- leave_of(Play, plotted), option(Play, Player), not sorcery_time(Player).
