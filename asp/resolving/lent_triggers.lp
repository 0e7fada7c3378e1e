% A triggered keyword that a permanent grants to spells, such as cascade. The ability is the spell's (113.7).
% Reads: made/5, and lent_to_subject(Ability, Keyword). Derives: its source.

add(source(Trigger, Spell)) :- made(Trigger, Ability, _, about(_, Spell, _, _), _), lent_to_subject(Ability, _).
refuse("whether a spell has a keyword that another card grants it") :-
    wants(_, keyword(Name)), mentions(lent_to_subject(Name)).

% 603.2d: an effect that names spells doubles their abilities, as others do those of permanents.
doubles_spells(Ability) :- rule(Ability, _, triggers_again), says(Ability, zone(stack)).
on_the_field(Spell) :- again(from(Spell, _, _), _, from(_, _, Ability)), doubles_spells(Ability), zone(Spell, stack).
refuse("doubling the triggers of a spell that another card grants cascade") :-
    made(_, Ability, _, _, _), lent_to_subject(Ability, _), heeds(_, _, Doubler), doubles_spells(Doubler).
