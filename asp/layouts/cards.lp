% The card facts of docs/vocabulary-layouts.md.
% Derives: nothing.

#defined printed_defense/2.     #defined identity_color/2.      #defined full_name/2.
#defined back_face/2.           #defined borrows_mana_value/1.  #defined flip_face/2.
#defined flipped/1.             #defined faceless/1.            #defined turns_up/3.
#defined bestowed/1.            #defined prepare_spell/2.       #defined chapter/2.
#defined merges/1.              #defined as_turned_up/1.        #defined meld_face/3.
#defined stays_attached/1.
#defined locked_form/2.         #defined open_door/2.           #defined door/4.
#defined as_transformed/1.      #defined returns_tapped/1.
