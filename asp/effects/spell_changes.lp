% A change to a permanent spell goes on applying to the permanent (112.4, 400.7a).
% Reads: enters/2, merging/2. Derives: carried/3, and the changes.

focus(Effect) :- task(resolve(_)), lasting(Effect, Ability, _), modifies(Ability, _, (clear_colors; add_color(_))).
focus(Effect) :- task(replace(_)), lasting(Effect, Ability, _), modifies(Ability, _, (clear_colors; add_color(_))).
carried(Effect, Reference, Spell) :-
    enters(Spell, _), object(Spell, _, stack, _), bound(Effect, Reference, Spell), lasting(Effect, Ability, _),
    modifies(Ability, Reference, (clear_colors; add_color(_))).

% 702.140f
focus(Effect) :- task(merge(_)), lasting(Effect, Ability, _), modifies(Ability, _, _).
remove(bound(Effect, Reference, Spell)) :- merged_in(Effect, Reference, Spell, _).
add(bound(Effect, Reference, Host)) :- merged_in(Effect, Reference, _, Host).
merged_in(Effect, Reference, Spell, Host) :-
    merging(Spell, Host), bound(Effect, Reference, Spell), lasting(Effect, Ability, _), modifies(Ability, Reference, _).
