% Why something is or isn't a legal target (115).
% Reads: tried/3, and casting/targets.lp. Derives: fault_shown/3, remark/4.

% fits_slot: it is the kind of thing that is asked for, whether or not it can be targeted.
fits_slot(Context, Target) :-
    explaining, slot(Context, Ability, Slot), target(Ability, Slot, _, _, Selector), meets(Context, Selector, Target),
    exists(Target).
untargetable(Target, "702.18a", shroud) :- fits_slot(_, Target), shrouded(Target).
untargetable(Target, "702.11b", hexproof) :-
    fits_slot(Context, Target), hexproof_for(Target, Player), you(Context, You), You != Player, permanent(Target).
untargetable(Target, "702.11c", hexproof) :-
    fits_slot(Context, Target), hexproof_for(Target, Target), you(Context, You), You != Target.
untargetable(Target, "702.11d", hexproof_from_that) :-
    fits_slot(Context, Target), picky(Target, Quality), this(Context, Source), meets(Target, Quality, Source),
    out_of_reach(Context, Target).
untargetable(Target, "702.16b", protection) :-
    fits_slot(Context, Target), this(Context, Source), protected(Target, Source).

named_target(Place, Target) :- explaining, misaimed(Place), request(target(Place, Name)), denotes(Name, Target).
passed_over(bad_target(Place), Target) :- named_target(Place, Target).
passed_over(too_few_targets, Target) :- at_fault(too_few_targets), fits_slot(_, Target).
fault_shown(Reason, Rule, out_of_reach(Target, Keyword, Object)) :-
    passed_over(Reason, Target), untargetable(Target, Rule, Keyword), tried(_, Object, _).
keyword_decides(Target, Keyword) :- passed_over(_, Target), untargetable(Target, _, Keyword).
remark(verdict, 12, none, has_from(Player, Keyword, Source)) :-
    passed_over(_, Player), untargetable(Player, _, Keyword), under(Player, Keyword, Source),
    Keyword = (hexproof; shroud).

fault_shown(Reason, "601.2c", kept_from_target(Target, Object, Source)) :-
    passed_over(Reason, Target), fits_slot(Context, Target), tried(_, Object, _), aims_with(Context, Kind),
    under(Target, untargetable(Kind, Sources), Source), Source = from(Ruler, _, _), meets(Ruler, Sources, Object).

named_fit(Place) :- named_target(Place, Target), fits_slot(_, Target).
fault_shown(bad_target(Place), "601.2c", wrong_kind(Name, Object)) :-
    misaimed(Place), request(target(Place, Name)), tried(_, Object, _), slot(_, _, _), not named_fit(Place).
fault_shown(bad_target(Place), "601.2c", takes_no_target(Object)) :-
    misaimed(Place), tried(_, Object, _), not slot(_, _, _).
fault_shown(bad_target(Place), "601.2c", one_target_too_many(Object)) :-
    named_target(Place, Target), can_target(_, _, _, Target), fits_slot(_, Target), tried(_, Object, _).
fault_shown(too_few_targets, "601.2c", too_few_targets(Object)) :- tried(_, Object, _), not request(targets(_)).
fault_shown(too_few_targets, "601.2c", too_few_named(Object)) :- tried(_, Object, _), request(targets(_)).

remark(verdict, 2, "601.2c", may_target(Target)) :- faultless, fills(_, _, Target).
remark(verdict, 2, "601.2c", has_targets) :- faultless, aim(_, _), not request(targets(_)).
