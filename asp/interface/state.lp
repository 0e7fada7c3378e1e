% The facts that make up a state (docs/facts.md). A fact whose first argument is an entity is its attribute.
% Derives: nothing.

% Players and the turn.
#defined seat/2.             #defined life/2.              #defined pool/3.
#defined lands_played/2.     #defined library_size/2.      #defined drew_from_empty/1.
#defined lost/1.             #defined won/1.               #defined game_over/0.
#defined turn_number/1.      #defined active_player/1.     #defined step/1.
#defined extra_turn/2.       #defined resumes_after/1.     #defined daytime/1.
#defined added_phase/2.      #defined resumes_at/1.
#defined priority/1.         #defined passes/1.            #defined happened/4.

% Entities. Without one of these facts an entity is gone, and is kept only while something refers to it.
#defined object/4.           #defined library_card/5.      #defined stack_ability/2.
#defined lasting/3.          #defined pending/5.

% Attributes of objects.
#defined former/4.           #defined became/2.            #defined label/2.
#defined controlled/2.       #defined held/2.              #defined rank/3.
#defined tapped/1.           #defined sick/1.              #defined damage/2.
#defined deathtouched/1.     #defined counters/3.          #defined attached/2.
#defined exiled_with/2.      #defined token/1.             #defined spell_copy/1.
#defined remembered/2.       #defined used/2.              #defined arranger/2.
#defined change/4.           #defined last_change/4.       #defined really/2.
#defined designated/2.       #defined protector/2.         #defined phases_in_for/2.
#defined commander/1.        #defined commander_casts/2.   #defined commander_damage/3.
#defined exception/3.        #defined formerly/2.          #defined component/5.
#defined beneath/2.

% What was chosen for, or found by, a spell, an ability or an effect.
#defined source/2.           #defined bound/3.             #defined number/3.
#defined paid/2.             #defined mode_chosen/2.       #defined share/4.
#defined was_cast/1.

% Combat.
#defined attacking/3.        #defined blocking/2.          #defined blocked/1.
#defined struck_first/1.     #defined attack_made/0.       #defined undeclared/0.

% Work in progress, never seen while a player has priority.
#defined occurred/4.         #defined waiting/1.           #defined unannounced/1.
#defined entering/2.         #defined arrival/2.           #defined applied/2.
#defined acting_for/2.       #defined layering/1.          #defined probe/1.
#defined written/2.

% From the driver: the stage to run, what the user asked for, and which objects are interchangeable.
#defined task/1.             #defined request/1.           #defined alike/2.

% mentions(Word): some card of the scenario says Word. What no card can read isn't recorded.
#defined mentions/1.
