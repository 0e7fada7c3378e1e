% The card facts of docs/vocabulary-casting.md, and the forms in which a card can be played.
% Derives: nothing.

#defined face/2.                #defined only_faces/1.          #defined face_zone/2.
#defined face_way/2.            #defined alternative_form/2.
#defined special/3.             #defined casting_timing/1.      #defined while_on_stack/1.
#defined repeated_cost/3.       #defined either_cost/3.         #defined mode_cost/3.
#defined spell_part/2.          #defined once_only_ever/1.      #defined may_trigger/1.
#defined cast_as/2.
#defined mana_lasts/2.          #defined spend_off_stack/1.
#defined splice_cost/2.         #defined fresh_modes/2.         #defined counts_as/2.
#defined x_at_least/2.          #defined instant_timing/1.
#defined mode_instance/4.       #defined open_to/2.             #defined next_brings/2.
#defined mana_for_mana/1.       #defined mana_again/1.
#defined mode_worth/3.          #defined most_worth/2.
