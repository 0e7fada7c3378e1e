% Who can act, and when (117).
% Reads: gets_priority/1, passes_made/1, active_gets_priority/0, priority_withheld/0.
% Derives: passes_needed/2, can_get_priority/1, sorcery_time/1, top_rank/1.

passed(Count) :- passes(Count).
passed(0) :- priority(_), not passes(_).

passes_needed(Player, Count) :-
    priority(Holder), in_game(Player), seats_after(Holder, Player, Place),
    Count = #count { Other : seats_after(Holder, Other, Earlier), Earlier < Place, in_game(Other) }.

% 117.4: once all have passed in succession the game moves on, so only those who are still to pass can act.
can_get_priority(Player) :-
    passes_needed(Player, Needed), passed(Count), not game_over, #count { Other : in_game(Other) } > Needed + Count.

% 307.1: one's own main phase, with an empty stack.
sorcery_time(Player) :- active_player(Player), step((main1; main2)), not rank(_, stack, _).
main_phase(main1; main2).

top_rank(Rank) :- task(_), Rank = #max { Height : rank(_, stack, Height); 0 }.

% 117.3a-b, 800.4j: the active player, or the next one if they have left.
gets_priority(Player) :- active_gets_priority, active_player(Player), in_game(Player).
gets_priority(Next) :- active_gets_priority, active_player(Player), lost(Player), next_player(Player, Next).

priority_moves :- gets_priority(_).
priority_moves :- priority_withheld.
remove(priority(Player)) :- priority_moves, priority(Player).
remove(passes(Count)) :- priority_moves, passes(Count).
add(priority(Player)) :- gets_priority(Player).
add(passes(Count)) :- passes_made(Count).
