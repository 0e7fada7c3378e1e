% Voting (701.38).
% Reads: the instruction vote; task ballot(Home, Player, Options). Derives: the count of votes, and words that read it.

wants(Context, you) :- instruction(Context, vote(_)).
then(Place, ballot(Context, Player, Options)) :-
    instruction(Context, vote(Options)), you(Context, You), seats_after(You, Player, Place), in_game(Player).

on_ballot(Options) :- task(ballot(_, _, Options)).
on_ballot(One; Other) :- on_ballot(alternatives(One, Other)).
votable(Word) :- on_ballot(word(Word)).
wants(Context, Selector) :- task(ballot(Context, _, among(Selector))).
votable(Thing) :- task(ballot(Context, _, among(Selector))), meets(Context, Selector, Thing), exists(Thing).

{ votes_for(Option) : votable(Option) } = 1 :- votable(_).
chosen(Player, vote, Option) :- task(ballot(_, Player, _)), votes_for(Option).
role(Option, voted) :- votes_for(Option).
adjust(number(Context, votes(Word)), 1, 0) :- task(ballot(Context, _, _)), votes_for(Word), on_ballot(word(Word)).
add(bound(Context, var(vote_of(Player)), Thing)) :- task(ballot(Context, Player, among(_))), votes_for(Thing).

number_name(Context, votes(Word), votes(Word)) :- wants(Context, votes(Word)).
ballots(Context, Thing, Count) :-
    wants(Context, most_voted), bound(Context, var(vote_of(_)), Thing),
    Count = #count { Player : bound(Context, var(vote_of(Player)), Thing) }.
refers(Context, most_voted, Thing) :- ballots(Context, Thing, Count), Other <= Count : ballots(Context, _, Other).
