% One play is proposed, announced and paid for (601.2, 602.2).
% Reads: bill/4. Derives: proposal/1, and what casting/announcing.lp and mana/payment.lp need to complete it.

proposing :- task(play((list; explain))).
proposing :- completing.

% Skipping what plainly costs too much keeps the search small.
within_means(Play, X, Premise, Bill) :-
    proposing, bill(Play, X, Premise, Bill), Bill = bill(Generic, mana(W, U, B, R, G, C), _),
    means(Play, Most), Generic + W + U + B + R + G + C <= Most.
within_means(Play, X, Premise, Bill) :- explaining, bill(Play, X, Premise, Bill).
{ proposed(Play, X, Premise, Bill) : within_means(Play, X, Premise, Bill) } 1 :- proposing.
:- proposing, at_will, not proposed(_, _, _, _).

proposal(Play) :- proposed(Play, _, _, _).
announced_x(X) :- proposed(_, X, _, _).
announcer(Player) :- proposal(Play), option(Play, Player).
enabled(paid(Name)) :- proposal(Play), using(Play, Name).
enabled(unpaid(Name)) :-
    proposal(Play), play_text(Play, Ability), target_if(Ability, _, unpaid(Name)), not using(Play, Name).
illegal(Rule, Reason) :- explaining, proposal(Play), barred(Play, Rule, Reason).
role(Object, 0) :- proposal(Play), play_source(Play, Object).

% Targets and costs that read X are read once for each value of it.
aims(Play, Ability) :- play_text(Play, Ability).
most_x_read(40).
reads_x(Play) :- wants(Play, x), has_x(Play).
parent(at_x(Play, X), Play) :- reads_x(Play), most_x_read(Most), X = 0..Most.
own_number(at_x(Play, X), x, X) :- parent(at_x(Play, X), Play).
aims(at_x(Play, X), Ability) :- parent(at_x(Play, X), Play), play_text(Play, Ability).
too_large :- proposed(Play, X, _, _), reads_x(Play), most_x_read(Most), X > Most.
proposal_context(Play) :- proposal(Play), not reads_x(Play).
proposal_context(at_x(Play, X)) :- proposed(Play, X, _, _), reads_x(Play).

announces(Context, Ability) :- proposal_context(Context), aims(Context, Ability).

may_pay(Player) :- considering, option(_, Player).
payer(Player) :- announcer(Player).
owes(Bill) :- proposed(Play, _, _, Bill), not color_free(Play).
% 609.4b: the cost is the same, but any mana pays for its coloured part.
heeds(Context, Key, Ability) :- casts(_, _), present(Context, Key, Ability), rule(Ability, _, paid_with_any_color).
color_free(Play) :- casts(Play, Object), under(Object, paid_with_any_color, _).
heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, spends_any_color).
color_free(Play) :- option(Play, Player), under(Player, spends_any_color, _).
refuse("spending mana as any colour on a mana ability's cost") :-
    activation_cost(Use, Cost), use_payer(Use, Player), under(Player, spends_any_color, _),
    cost(Cost, (pips(_, _); hybrid(_, _, _))).
owes(bill(Generic + W + U + B + R + G, mana(0, 0, 0, 0, 0, C), Life)) :-
    proposed(Play, _, _, bill(Generic, mana(W, U, B, R, G, C), Life)), color_free(Play), not type_free(Play).
owes(bill(Generic + W + U + B + R + G + C, mana(0, 0, 0, 0, 0, 0), Life)) :-
    proposed(Play, _, _, bill(Generic, mana(W, U, B, R, G, C), Life)), type_free(Play).
counted(mana(0, 0, 0, 0, 0, C)) :- bill(Play, _, _, bill(_, mana(_, _, _, _, _, C), _)), color_free(Play).
refuse("spending mana as any colour on an X that only one colour can pay") :-
    color_free(Play), earmarked(Play, _, _, _, _).
owes_only(Type, Amount) :- proposed(Play, X, Premise, _), earmarked(Play, X, Premise, Type, Amount).
may_charge(Play, Cost) :- proposing, play_cost(Play, _, Cost).
charged_in(Play, Play, Cost) :- proposing, viable(Play), play_cost(Play, _, Cost).
charges(Play, Cost) :- proposal(Play), play_cost(Play, _, Cost).

% 118.3: one untapping can't pay for both {Q} and "untap a creature".
:- charged_part(Use, Object, untap), gives(Use, untap, _, Object).

% 605.3b: a mana ability resolves at once.
direct_source(Play, maker(Object, Ability, Way)) :-
    activates(Play, Ability), mana_ability(Ability), play_source(Play, Object), mana_way(Object, Ability, Way).
{ direct_yield(Source, Own, Total) : direct_source(Play, Source), yield(Source, Own, Total) } = 1 :-
    completing, proposal(Play), direct_source(Play, _).
