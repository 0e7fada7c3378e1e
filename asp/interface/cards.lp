% The facts that cards compile to (docs/vocabulary.md). They are the same in every state.
% Derives: nothing.

#defined printed_name/2.        #defined printed_type/2.        #defined printed_supertype/2.
#defined printed_subtype/3.     #defined printed_color/2.       #defined printed_mana_value/2.
#defined printed_power/2.       #defined printed_toughness/2.   #defined printed_loyalty/2.
#defined mana_cost/2.           #defined printed_ability/3.     #defined spell/1.
#defined activated/2.           #defined sorcery_timing/1.      #defined once_each_turn/1.
#defined once_per_batch/1.      #defined works_in/2.            #defined captures/2.
#defined used_up/1.             #defined distinct/3.            #defined target_if/3.
#defined divides/3.             #defined modes/3.               #defined mode/2.
#defined named_keyword/2.       #defined keyword/2.             #defined defining/1.
#defined effects_only/1.        #defined additional_cost/2.     #defined optional_cost/3.
#defined alternative_cost/4.    #defined x_only/2.              #defined of_mana/2.
#defined of_at_least/2.         #defined any_ability/1.         #defined follows/1.
#defined lent_to_subject/2.     #defined reads_tapped/1.        #defined spend_on_upkeep/1.
#defined once_per_other/1.      #defined needs_designation/2.   #defined needs_counters/4.
#defined taps_lands/1.          #defined returns_to/3.

% says(Id, Word): Word occurs in the facts of that card, ability or cost, or of one inside it.
% Word is a functor: bare, with its first argument, or with that and the functor of its second.
% The driver lists those that a rule asks about.
#defined says/2.
