% How the other files here reply. They read what the rules have derived, and no rule of the game reads them.
% Reads: remark(Topic, Order, Rule, Statement); fault_shown(Reason, Rule, Statement) for a reason of illegal/2.
% Derives: answer/1 and trace/1. questions/explaining/phrases.py has the words for each Statement. Those that differ
% only in their last argument make one sentence. Rule may be none.

#show trace/1.  % a remark on an event, which stays on the state's path

answer(remark(Topic, Order, Rule, Statement)) :- remark(Topic, Order, Rule, Statement), not tracing.
trace(remark(Topic, Order, Rule, Statement)) :- remark(Topic, Order, Rule, Statement), tracing.

at_fault(Reason) :- explaining, illegal(_, Reason).
faultless :- explaining, not illegal(_, _).
remark(verdict, 10, Rule, Statement) :- fault_shown(Reason, Rule, Statement), at_fault(Reason).
remark(verdict, 10, Rule, bare(Reason)) :- explaining, illegal(Rule, Reason), not worded(Reason).
worded(Reason) :- fault_shown(Reason, _, _).

% Where a keyword decides, the effect that gave it or took it away is responsible too.
gives_keyword(Ability, Keyword) :- keyword_decides(_, Keyword), keyword(Ability, Keyword).
gives_keyword(Ability, protection) :- keyword_decides(_, protection), protection(Ability, _).
remark(verdict, 12, "613.1f", has_from(Object, Keyword, Source)) :-
    keyword_decides(Object, Keyword), ability(Object, granted(Source), Ability), gives_keyword(Ability, Keyword).
remark(verdict, 12, "613.1f", lost_to(Object, Keyword, Source)) :-
    keyword_decides(Object, Keyword), not has_keyword(Object, Keyword), card(Object, Card),
    printed_ability(Card, _, Ability), gives_keyword(Ability, Keyword), named_keyword(Ability, Name),
    change(Object, (lose_all; lose(Name)), _, Source).
