% Declaring blockers (509), for all defending players at once: none of their choices limits another's.
% Reads: task block(Purpose). Derives: blocks(Blocker, Attacker), illegal/2, and the changes.

declaring(Purpose) :- task(block(Purpose)).
in_block :- task(block(_)).
minds_protection :- in_block.
heeds(Context, Key, Ability) :-
    in_block, present(Context, Key, Ability),
    rule(Ability, _, (cant_block; cant_block_alone; must_block; must_be_blocked; lures; cant_be_blocked_by(_);
                      cant_block_these(_); most_blockers(_); fewest_blockers(_); extra_blocks(_); blocks_any_number;
                      must_block(_); most_blocking(_))).
wants(Context, Selector) :- heeds(Context, _, Ability), rule(Ability, _, must_block(Selector)).

% 509.1a, 802.4a
could_block(Blocker, Attacker) :-
    in_block, attacking(Attacker, _, Player), permanent(Attacker), controller(Blocker, Player), creature(Blocker).
versatile(Blocker) :- under(Blocker, (extra_blocks(_); blocks_any_number), _).
{ blocks(Blocker, Attacker) : could_block(Blocker, Attacker) } 1 :-
    choosing_declaration, could_block(Blocker, _), not versatile(Blocker).
{ blocks(Blocker, Attacker) } :- choosing_declaration, could_block(Blocker, Attacker), versatile(Blocker).
illegal("509.1a", too_many_attackers) :-
    versatile(Blocker), not under(Blocker, blocks_any_number, _),
    #sum { 1, Attacker : blocks(Blocker, Attacker); -More, Source : under(Blocker, extra_blocks(More), Source) } > 1.
blocker(Creature) :- blocks(Creature, _).
joins(Creature) :- blocker(Creature).
role(Blocker, blocks(Attacker)) :- blocks(Blocker, Attacker).

% Interchangeable attackers are ordered by a count alone, which reordering the blockers can't disturb.
:- alike(First, Second), could_block(_, First),
   #sum { 1, Blocker : blocks(Blocker, Second); -1, Blocker : blocks(Blocker, First) } > 0.

illegal("509.1a", already_tapped) :- blocker(Creature), tapped(Creature).

% 509.1b
illegal("509.1b", forbidden) :- blocker(Creature), under(Creature, cant_block, _).
illegal("509.1b", alone) :-
    blocker(Creature), under(Creature, cant_block_alone, _), controller(Creature, Player),
    #count { Other : blocker(Other), controller(Other, Player) } < 2.
illegal("509.1b", evasion) :-
    blocks(Blocker, Attacker), under(Attacker, cant_be_blocked_by(Selector), from(Context, _, _)),
    meets(Context, Selector, Blocker).
illegal("509.1b", forbidden) :-
    blocks(Blocker, Attacker), under(Blocker, cant_block_these(Selector), from(Context, _, _)),
    meets(Context, Selector, Attacker).
illegal("509.1b", forbidden) :-
    under(Player, most_blocking(Most), _), #count { Blocker : blocker(Blocker), controller(Blocker, Player) } > Most.
illegal("702.9b", evasion) :-
    blocks(Blocker, Attacker), has_keyword(Attacker, flying),
    not has_keyword(Blocker, flying), not has_keyword(Blocker, reach).
illegal("702.16f", evasion) :- blocks(Blocker, Attacker), protected(Attacker, Blocker).

fewest(Attacker, 2, "702.111b") :- could_block(_, Attacker), has_keyword(Attacker, menace).
fewest(Attacker, Count, "509.1b") :- under(Attacker, fewest_blockers(Count), _).
illegal(Rule, too_few_blockers) :-
    fewest(Attacker, Count, Rule), 0 < #count { Blocker : blocks(Blocker, Attacker) } < Count.
illegal("509.1b", too_many_blockers) :-
    under(Attacker, most_blockers(Count), _), #count { Blocker : blocks(Blocker, Attacker) } > Count.

% 509.1c
requirement(block(Blocker, Source)) :- could_block(Blocker, _), under(Blocker, must_block, Source).
requirement(be_blocked(Attacker, Source)) :- could_block(_, Attacker), under(Attacker, must_be_blocked, Source).
requirement(lure(Blocker, Attacker, Source)) :- could_block(Blocker, Attacker), under(Attacker, lures, Source).
requirement(lure(Blocker, Attacker, Source)) :-
    could_block(Blocker, Attacker), under(Blocker, must_block(Selector), Source), Source = from(Context, _, _),
    meets(Context, Selector, Attacker).
obeys(block(Blocker, Source)) :- requirement(block(Blocker, Source)), blocker(Blocker).
obeys(be_blocked(Attacker, Source)) :- requirement(be_blocked(Attacker, Source)), blocks(_, Attacker).
obeys(lure(Blocker, Attacker, Source)) :- requirement(lure(Blocker, Attacker, Source)), blocks(Blocker, Attacker).
illegal("509.1c", requirement_unmet) :- in_block, shirks.

% A creature under no requirement is drawn in only where it can help to meet one.
helps(Blocker, Attacker) :- could_block(Blocker, Attacker), requirement(block(Blocker, _)).
helps(Blocker, Attacker) :-
    could_block(Blocker, Attacker), requirement((be_blocked(Attacker, _); lure(_, Attacker, _))).
helps(Blocker, Attacker) :- could_block(Blocker, Attacker), fewest(Attacker, _, _).
helps(Blocker, Attacker) :- could_block(Blocker, Attacker), under(_, cant_block_alone, _).
:- declaring((least; measure)), blocks(Blocker, Attacker), not helps(Blocker, Attacker).

{ posts(Place, against(Blocker, Attacker)) :
      blocks(Blocker, Attacker), denotes(Name, Blocker), denotes(Other, Attacker) } 1 :-
    scripted, request(blocker(Place, Name)), request(blocked(Place, Other)).
illegal("509.1a", no_such_block(Place)) :- scripted, request(blocker(Place, _)), not posts(Place, _).
:- scripted, blocks(Blocker, Attacker), #count { Place : posts(Place, against(Blocker, Attacker)) } != 1.

answer(blocking(Blocker, Attacker)) :- declaring(list), blocks(Blocker, Attacker).

% 509.1g-h, 509.3
also_blocks(Blocker, Attacker) :- blocks(Blocker, Attacker).
add(blocking(Blocker, Attacker)) :- declares, also_blocks(Blocker, Attacker).
add(blocked(Attacker)) :- declares, also_blocks(_, Attacker).
occurs(blocks, Blocker, Player, 1) :- declares, blocker(Blocker), controller(Blocker, Player).
occurs(becomes_blocked, Attacker, Player, 1) :- declares, also_blocks(_, Attacker), controller(Attacker, Player).
occurs(blocks_creature, Blocker, Attacker, 1) :- declares, also_blocks(Blocker, Attacker).
occurs(goes_unblocked, Attacker, Defender, 1) :-
    declares, in_block, attacking(Attacker, Defender, _), permanent(Attacker), not also_blocks(_, Attacker).
noted(goes_unblocked, Attacker, Defender, 1) :- occurs(goes_unblocked, Attacker, Defender, 1), mentions(goes_unblocked).
chosen(Player, block, against(Blocker, Attacker)) :- declares, blocks(Blocker, Attacker), controller(Blocker, Player).
