% The other card facts of docs/vocabulary-keywords.md.
% Derives: nothing.

#defined optional/1.            #defined needs_max_speed/1.     #defined all_at_once/1.
#defined once_per_subject/1.    #defined once_per_amount/1.
#defined of_tokens/2.
#defined room/3.                #defined passage/3.             #defined last_room/2.
