% A triggered keyword that a permanent grants to spells, such as cascade. The ability is the spell's (113.7).
% Reads: made/5, and lent_to_subject(Ability, Keyword). Derives: its source.

add(source(Trigger, Spell)) :- made(Trigger, Ability, _, about(_, Spell, _, _), _), lent_to_subject(Ability, _).
refuse("whether a spell has a keyword that another card grants it") :-
    wants(_, keyword(Name)), mentions(lent_to_subject(Name)).
