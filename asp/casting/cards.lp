% The card facts of docs/vocabulary-casting.md, and the forms in which a card can be played.
% Derives: nothing.

#defined face/2.                #defined only_faces/1.          #defined face_zone/2.
#defined face_way/2.            #defined alternative_form/2.
