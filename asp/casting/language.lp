% The card facts of docs/vocabulary-casting.md that hold card language.
% Derives: nothing.

#defined on_arrival/3.          #defined after_resolving/2.     #defined if_targets/2.
#defined changes_activation/4.  #defined changes_own_cost/2.
#defined spend_to_activate/2.   #defined when_spent/3.          #defined modes_if/4.
#defined next_spell/2.
