% A change to a permanent spell goes on applying to the permanent (112.4, 400.7a).
% Reads: enters/2. Derives: carried/3.

focus(Effect) :- task(resolve(_)), lasting(Effect, Ability, _), modifies(Ability, _, (clear_colors; add_color(_))).
focus(Effect) :- task(replace(_)), lasting(Effect, Ability, _), modifies(Ability, _, (clear_colors; add_color(_))).
carried(Effect, Reference, Spell) :-
    enters(Spell, _), object(Spell, _, stack, _), bound(Effect, Reference, Spell), lasting(Effect, Ability, _),
    modifies(Ability, Reference, (clear_colors; add_color(_))).
