% The card facts that hold selectors, amounts and instructions (docs/vocabulary.md). For slicing, the words inside
% one count only once some rule that can fire passes them on.
% Derives: nothing.

#defined cost/2.                #defined trigger/2.             #defined effect/2.
#defined condition/2.           #defined while/2.               #defined target/5.
#defined protection/2.          #defined enchant/2.             #defined modifies/3.
#defined rule/3.                #defined replaces/3.            #defined cast_only_if/2.
#defined changes_cost/3.        #defined produces/2.            #defined rider/2.
#defined spend_only/2.
#defined upon_triggering/3.
