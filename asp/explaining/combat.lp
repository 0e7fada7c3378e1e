% Why an attack or a block is legal or not (508.1, 509.1).
% Reads: tasks attack(explain) and block(explain). Derives: fault_shown/3, remark/4.

sent(Creature) :- explaining, attacker(Creature).
posted(Blocker, Attacker) :- explaining, blocks(Blocker, Attacker).

fault_shown(already_tapped, "508.1a", is_tapped(Creature)) :- sent(Creature), tapped(Creature).
fault_shown(summoning_sick, "302.6", too_new(Creature)) :- sent(Creature), too_new(Creature).
keyword_decides(Creature, haste) :- sent(Creature), sick(Creature).
fault_shown(defender, "702.3b", has_defender(Creature)) :-
    sent(Creature), has_keyword(Creature, defender), not under(Creature, ignores_defender, _).
keyword_decides(Creature, defender) :- sent(Creature).
fault_shown(forbidden, "508.1c", cant_attack(Creature, Source)) :- sent(Creature), under(Creature, cant_attack, Source).
fault_shown(alone, "508.1c", cant_attack_alone(Creature, Source)) :-
    sent(Creature), under(Creature, cant_attack_alone, Source).
fault_shown(forbidden, "508.1c", cant_attack_that(Creature, Defender, Source)) :-
    sent(Creature), attacks(Creature, Defender), under(Creature, cant_attack_these(Selector), Source),
    Source = from(Context, _, _), meets(Context, Selector, Defender).
fault_shown(forbidden, "508.1c", cant_attack_that(Creature, Defender, Source)) :-
    sent(Creature), attacks(Creature, Defender), defends(Defender, Player), Source = from(Context, _, _),
    under(Creature, cant_attack_if(Condition), Source), holds(facing(Context, Player), Condition).
fault_shown(forbidden, "508.1c", only_attacks_alone(Creature, Source)) :-
    sent(Creature), under(Creature, only_attacks_alone, Source), sent(Other), Other != Creature.
fault_shown(forbidden, "508.1c", allows_attackers(Most, Source)) :-
    explaining, active_player(Player), under(Player, most_attackers(Most), Source),
    #count { Creature : attacker(Creature) } > Most.

shirker(Creature, Source) :-
    disobeyed(attack(Creature, Source)), not tapped(Creature), not too_new(Creature),
    not under(Creature, cant_attack, _).
fault_shown(requirement_unmet, "508.1d", must_attack(Creature, Source)) :-
    shirker(Creature, Source), under(Creature, must_attack, Source).
fault_shown(requirement_unmet, "508.1d", must_attack_that(Creature, Defender, Source)) :-
    shirker(Creature, Source), right_defender(Creature, Source, Defender), Source = from(_, _, _).
fault_shown(requirement_unmet, "701.15b", is_goaded(Creature, Player, Source)) :-
    shirker(Creature, (goaded_by(Player); away_from(Player))), under(Creature, goaded, Source),
    Source = from(Context, _, _), you(Context, Player).
remark(verdict, 20, "508.1h", taxes(Source, generic(Price), Creature)) :-
    cost_decides, in_attack, toll(Creature, Source, Price).
remark(verdict, 20, "509.1d", taxes_block(Source, generic(Price), Creature)) :-
    cost_decides, in_block, toll(Creature, Source, Price).
cost_decides :- faultless, taxed.

% A creature that is named, and can't take part at all.
left_out(no_such_attacker(Place), "508.1a", Name) :- at_fault(no_such_attacker(Place)), request(attacker(Place, Name)).
left_out(no_such_block(Place), "509.1a", Name) :- at_fault(no_such_block(Place)), request(blocker(Place, Name)).
on_board(Name) :- left_out(_, _, Name), denotes(Name, Object), permanent(Object).
creature_named(Name, Object) :- left_out(_, _, Name), denotes(Name, Object), creature(Object).
fault_shown(Reason, Rule, not_on_battlefield(Name)) :- left_out(Reason, Rule, Name), not on_board(Name).
fault_shown(Reason, "506.3", no_creature(Name)) :-
    left_out(Reason, _, Name), on_board(Name), not creature_named(Name, _).
fault_shown(no_such_attacker(Place), Rule, not_active_players(Name, Player)) :-
    left_out(no_such_attacker(Place), Rule, Name), creature_named(Name, _), active_player(Player),
    not could_attack(Object) : creature_named(Name, Object).
fault_shown(no_such_attacker(Place), Rule, named_too_often(Name)) :-
    left_out(no_such_attacker(Place), Rule, Name), creature_named(Name, Object), could_attack(Object).
fault_shown(no_such_defender(Place), "508.1b", cant_be_attacked(Name)) :- explaining, request(defender(Place, Name)).

missed_block(Place, Name, Other) :- left_out(no_such_block(Place), _, Name), request(blocked(Place, Other)).
attack_named(Place) :- missed_block(Place, _, Other), denotes(Other, Attacker), attacking(Attacker, _, _).
pair_named(Place) :-
    missed_block(Place, Name, Other), denotes(Name, Blocker), denotes(Other, Attacker), could_block(Blocker, Attacker).
fault_shown(no_such_block(Place), "509.1a", not_attacking(Other)) :-
    missed_block(Place, _, Other), not attack_named(Place).
fault_shown(no_such_block(Place), "509.1a", not_defenders(Name, Other)) :-
    missed_block(Place, Name, Other), creature_named(Name, _), attack_named(Place), not pair_named(Place).
fault_shown(no_such_block(Place), "509.1a", named_too_often(Name)) :- missed_block(Place, Name, _), pair_named(Place).

fault_shown(already_tapped, "509.1a", is_tapped(Blocker)) :- posted(Blocker, _), tapped(Blocker).
fault_shown(forbidden, "509.1b", cant_block(Blocker, Source)) :- posted(Blocker, _), under(Blocker, cant_block, Source).
fault_shown(alone, "509.1b", cant_block_alone(Blocker, Source)) :-
    posted(Blocker, _), under(Blocker, cant_block_alone, Source).
fault_shown(evasion, "509.1b", cant_block_that(Blocker, Attacker, Source)) :-
    posted(Blocker, Attacker), under(Attacker, cant_be_blocked_by(Selector), Source), Source = from(Context, _, _),
    meets(Context, Selector, Blocker).
fault_shown(forbidden, "509.1b", cant_block_that(Blocker, Attacker, Source)) :-
    posted(Blocker, Attacker), under(Blocker, cant_block_these(Selector), Source), Source = from(Context, _, _),
    meets(Context, Selector, Attacker).
fault_shown(evasion, "509.1b", too_powerful(Blocker, Attacker, Source)) :-
    posted(Blocker, Attacker), under(Attacker, skulks, Source), power(Blocker, Greater), power(Attacker, Power),
    Greater > Power.
fault_shown(forbidden, "509.1b", allows_blocking(Player, Most, Source)) :-
    explaining, under(Player, most_blocking(Most), Source),
    #count { Blocker : blocker(Blocker), controller(Blocker, Player) } > Most.

under_flier(Blocker, Attacker) :- posted(Blocker, Attacker), has_keyword(Attacker, flying).
reaches_up(Blocker, Keyword) :- under_flier(Blocker, _), has_keyword(Blocker, Keyword), Keyword = (flying; reach).
fault_shown(evasion, "702.9b", flies_over(Attacker, Blocker)) :-
    under_flier(Blocker, Attacker), not reaches_up(Blocker, _).
keyword_decides(Attacker, (flying; menace)) :- posted(_, Attacker).
keyword_decides(Blocker, (flying; reach)) :- under_flier(Blocker, _).
fault_shown(evasion, "702.16f", protected_from(Attacker, Blocker)) :-
    posted(Blocker, Attacker), protected(Attacker, Blocker).
keyword_decides(Attacker, protection) :- posted(Blocker, Attacker), protected(Attacker, Blocker).

fault_shown(too_few_blockers, Rule, needs_blockers(Attacker, Count)) :-
    posted(_, Attacker), fewest(Attacker, Count, Rule), #count { Blocker : blocks(Blocker, Attacker) } < Count.
fault_shown(too_many_blockers, "509.1b", allows_blockers(Attacker, Count, Source)) :-
    posted(_, Attacker), under(Attacker, most_blockers(Count), Source),
    #count { Blocker : blocks(Blocker, Attacker) } > Count.

disobeyed(Requirement) :- at_fault(requirement_unmet), requirement(Requirement), not obeys(Requirement).
fault_shown(requirement_unmet, "509.1c", must_block(Blocker, Source)) :-
    disobeyed(block(Blocker, Source)), not tapped(Blocker).
fault_shown(requirement_unmet, "509.1c", must_be_blocked(Attacker, Source)) :- disobeyed(be_blocked(Attacker, Source)).
fault_shown(requirement_unmet, "509.1c", lures(Source, Attacker, Blocker)) :-
    disobeyed(lure(Blocker, Attacker, Source)), not tapped(Blocker).

% What allows it.
remark(verdict, 1, "508.1a", fit_to_attack(Creature)) :- faultless, sent(Creature), not sick(Creature).
remark(verdict, 1, "702.10b", hasty(Creature)) :- faultless, sent(Creature), sick(Creature).
remark(verdict, 2, "702.3b", ignores_defender(Creature, Source)) :-
    faultless, sent(Creature), has_keyword(Creature, defender), under(Creature, ignores_defender, Source).
remark(verdict, 30, "508.1j", can_pay(Player)) :- faultless, in_attack, taxed, payer(Player).
remark(verdict, 30, "509.1f", can_pay(Player)) :- faultless, in_block, taxed, payer(Player).
remark(verdict, 40, ("508.1c"; "508.1d"), nothing_broken) :- faultless, in_attack.
remark(verdict, 1, "509.1a", fit_to_block(Blocker)) :- faultless, posted(Blocker, _).
remark(verdict, 2, "702.9b", blocks_flier(Blocker, Attacker, Keyword)) :-
    faultless, under_flier(Blocker, Attacker), reaches_up(Blocker, Keyword).
remark(verdict, 40, ("509.1b"; "509.1c"), nothing_broken) :- faultless, in_block.
