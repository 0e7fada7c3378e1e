% The card facts of docs/vocabulary-keywords.md that hold card language.
% Derives: nothing.

#defined afterwards/2.          #defined as_attacks/2.          #defined hexproof_from/2.
#defined state_trigger/2.       #defined together_as/3.
