% 400.7k, 702.35c: a discarded card that madness exiled and then put elsewhere is found there.
% Reads: the instruction find_again. Derives: the changes to became/2.

wants(Context, Cards) :- instruction(Context, find_again(Cards)).
found_again(Discarded, Exiled, Later) :-
    instruction(Context, find_again(Cards)), meets(Context, Cards, Discarded), became(Discarded, Exiled),
    became(Exiled, Later), zone(Later, (graveyard; exile; command)).
remove(became(Discarded, Exiled)) :- found_again(Discarded, Exiled, _).
add(became(Discarded, Later)) :- found_again(Discarded, _, Later).
