% Sagas (714). A chapter is an ordinary triggered ability, with chapter/2.
% Reads: beginning/1, checking/0. Derives: acts/3, and the choice of read ahead.

chapter_of(Saga, Number) :- ability(Saga, _, Ability), chapter(Ability, Number), subtype(Saga, saga).
final_chapter(Saga, Final) :- chapter_of(Saga, Final), Other <= Final : chapter_of(Saga, Other).

% 714.3c
focus(Saga) :-
    task((begin(main1); settle)), object(Saga, Card, battlefield, _), printed_ability(Card, _, Ability),
    chapter(Ability, _).
acts(no_effect, put_counters(Saga, "lore", Player), 1) :-
    beginning(main1), chapter_of(Saga, _), permanent(Saga), controller(Saga, Player), active_player(Player).

% 704.5s
focus(Trigger) :- task(settle), stack_ability(Trigger, Ability), chapter(Ability, _).
unfinished_story(Saga) :- stack_ability(Trigger, Ability), chapter(Ability, _), source(Trigger, Saga).
acts(game, move(Saga, graveyard, sacrificed), 1) :-
    checking, final_chapter(Saga, Final), permanent(Saga), counters(Saga, "lore", Count), Count >= Final,
    not unfinished_story(Saga), not discarded_by_rule(Saga), not lethally_damaged(Saga).

% 702.155
wants(Context, self) :- instruction(Context, read_ahead).
reading_ahead(Saga, Final) :- instruction(Context, read_ahead), this(Context, Saga), final_chapter(Saga, Final).
{ first_chapter(Saga, 1..Final) } = 1 :- reading_ahead(Saga, Final).
enters_with(Saga, "lore", Number) :- first_chapter(Saga, Number).
chosen(Player, choose, Number) :- first_chapter(Saga, Number), controller(Saga, Player).
add(used(new(Saga), reading_ahead)) :- enters(Saga, _), has_keyword(Saga, read_ahead).
dormant(Saga, Ability) :-
    task(triggers(_)), used(Saga, reading_ahead), chapter(Ability, Number), not counters(Saga, "lore", Number).
