% Effects that raise or lower a total cost (601.2f, 602.2b).
% Reads: changes_cost/3, changes_activation/4, changes_own_cost/2; surcharge(Play, Key, Generic), a rule's increase.
% Derives: premise/2, and for each terms(Play, Premise, More, Less, Floor), tint/5 and gentle_cut/3.
%
% A cost may depend on choices that are made with it. A Premise is a number that stands for them: how many targets
% there are, which changes the targets bring about, or the size of what is given up. Only one that holds is proposed.

heeds(Context, Key, Ability) :-
    casts(_, _), present(Context, Key, Ability), changes_cost(Ability, Selector, _), Selector != self.
wants(Context, Selector) :- heeds(Context, _, Ability), changes_cost(Ability, Selector, _).
outside_change(Play, about(Context, Object, none, 0), from(Context, Key, Ability), Selector, How) :-
    casts(Play, Object), heeds(Context, Key, Ability), changes_cost(Ability, Selector, How).
being_cast(About, Object) :- outside_change(Play, About, _, _, _), being_cast(Play, Object).

heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), changes_activation(Ability, _, _, _).
wants(Context, Selector) :- heeds(Context, _, Ability), changes_activation(Ability, Selector, _, _).
of_kind(Ability, any) :- activated(Ability, _).
of_kind(Ability, non_mana) :- activated(Ability, _), not mana_ability(Ability).
of_kind(Ability, loyalty) :- loyalty_ability(Ability).
of_kind(Ability, ordinary) :- of_kind(Ability, non_mana), not loyalty_ability(Ability).
of_kind(Ability, Name) :- activated(Ability, _), named_keyword(Ability, Name).
outside_change(Play, about(Context, Object, none, 0), from(Context, Key, Ability), Selector, How) :-
    activates(Play, Activated), this(Play, Object), heeds(Context, Key, Ability),
    changes_activation(Ability, Selector, Kind, How), of_kind(Activated, Kind).
refuse("a change to the cost of a mana ability that could be part of a payment") :-
    available(maker(Object, Activated, _), _, Cost), active(Context, _, Ability), of_kind(Activated, Kind),
    changes_activation(Ability, Selector, Kind, How), meets(Context, Selector, Object), not if_targets(Ability, _),
    felt(How, Cost).
felt(more(Amount), Cost) :- changes_activation(_, _, _, more(Amount)), activated(_, Cost).
felt(How, Cost) :- changes_activation(_, _, _, How), cost(Cost, generic(_)).

own_change(Play, Key, Ability, How) :-
    casts(Play, Object), ability(Object, Key, Ability), changes_cost(Ability, self, How).
own_change(Play, 0, Ability, How) :- activates(Play, Ability), changes_own_cost(Ability, How).
own_change(Play, added, Cost, more(Amount)) :- play_cost(Play, _, Cost), cost(Cost, generic_of(Amount)).

% 702.193b
own_mana_cost(Play, Ability, Condition, Cost) :-
    activates(Play, Ability), changes_own_cost(Ability, less_its_cost(Condition)), play_source(Play, Object),
    card(Object, Card), mana_cost(Card, Cost).
own_change(Play, 0, Ability, less(when(Condition, Count, 0))) :-
    own_mana_cost(Play, Ability, Condition, Cost), cost(Cost, generic(Count)).
own_change(Play, 0, Ability, less_of(Type, when(Condition, Count, 0))) :-
    own_mana_cost(Play, Ability, Condition, Cost), cost(Cost, pips(Type, Count)).
wants(Play, Condition) :- own_mana_cost(Play, _, Condition, _).
refuse("reducing a cost by hybrid mana") :-
    own_mana_cost(Play, _, Condition, Cost), cost(Cost, hybrid(_, _, _)), viable(Play), holds(Play, Condition).
refuse("a mana ability that changes its own cost") :-
    available(maker(_, Ability, _), _, _), changes_own_cost(Ability, _).

sized(Context, How) :- outside_change(_, Context, _, _, How).
sized(bid(Play, Count), How) :- own_change(Play, _, _, How), reckoning(Play, Count).
wants(Context, Amount) :-
    sized(Context, (more(Amount); less(Amount); less_to_one(Amount); more_of(_, Amount); less_of(_, Amount);
                    less_only(_, Amount))).
wants(Play, Condition) :- own_change(Play, _, Ability, _), condition(Ability, Condition).

% A card's own changes may count its targets.
counts_targets(Play) :- own_change(Play, _, Ability, _), says(Ability, target_count).
reckoning(Play, 0) :- own_change(Play, _, _, _), not counts_targets(Play).
reckoning(Play, Count) :- counts_targets(Play), request(targets(Count)).
reckoning(Play, 0..Most) :-
    counts_targets(Play), not request(targets(_)), not fewest_will_do(Play), Most = #count { Thing : exists(Thing) }.

% A list doesn't say how many targets there are, and where more cost more, the fewest show all that is legal.
fewest_will_do(Play) :-
    task(play(list)), counts_targets(Play), not own_change(Play, _, _, less(_)),
    Min <= 1 : play_text(Play, Ability), target(Ability, _, Min, _, _).
reckoning(Play, 0..Slots) :-
    fewest_will_do(Play), not request(targets(_)),
    Slots = #count { Slot : play_text(Play, Ability), target(Ability, Slot, _, _, _) }.
parent(bid(Play, Count), Play) :- reckoning(Play, Count).
simple_value(bid(Play, Count), target_count, Count) :- wants(bid(Play, Count), target_count).
premise(Play, Count) :- counts_targets(Play), reckoning(Play, Count).
:- proposed(Play, _, Count, _), counts_targets(Play), #count { Slot, Target : aim(Slot, Target) } != Count.

% Each change that depends on a target, or on the mana value that X gives, has a bit.
aimed_change(Play, from(Context, Key, Ability), Context, Selector) :-
    outside_change(Play, _, from(Context, Key, Ability), _, _), if_targets(Ability, Selector).
aimed_change(Play, Key, Play, Selector) :- own_change(Play, Key, Ability, _), if_targets(Ability, Selector).
wants(Context, Selector) :- aimed_change(_, _, Context, Selector).
contingent(Play, Source) :- aimed_change(Play, Source, _, _).
aim_bit(Play, Source, 2 ** Place) :-
    contingent(Play, Source), Place = #count { Other : contingent(Play, Other), Other < Source }.
aim_mask(Play, 0) :- contingent(Play, _).
aim_mask(Play, Mask ? Bit) :- aim_mask(Play, Mask), aim_bit(Play, _, Bit).
hit(Play, Source) :- aimed_change(Play, Source, Context, Selector), aim(_, Target), meets(Context, Selector, Target).
hit(Play, Source) :-
    task(play(price)), aimed_change(Play, Source, Context, Selector), request(target(_, Name)), denotes(Name, Target),
    meets(Context, Selector, Target).
belied(Play, Mask) :- aim_mask(Play, Mask), aim_bit(Play, Source, Bit), Mask & Bit = 0, hit(Play, Source).
belied(Play, Mask) :-
    aim_mask(Play, Mask), aim_bit(Play, Source, Bit), Mask & Bit > 0, aimed_change(Play, Source, _, _),
    not hit(Play, Source).
premise(Play, Mask) :- aim_mask(Play, Mask).
:- proposed(Play, _, Mask, _), belied(Play, Mask).

% 702.119a, 702.180a
discounting(Play, Verb, Fewest, Selector, Stat) :-
    play_cost(Play, _, Cost), cost(Cost, discounted_by(Verb, Fewest, Selector, Stat)).
wants(Play, Selector) :- discounting(Play, _, _, Selector, _).
measured(Stat) :- discounting(_, _, _, _, Stat).
worth(Play, Object, (Size + |Size|) / 2) :-
    discounting(Play, _, _, Selector, Stat), meets(Play, Selector, Object), measure(Object, Stat, Size).
premise(Play, Size) :- worth(Play, _, Size).
premise(Play, 0) :- discounting(Play, _, _, _, _).
{ discounts(Play, Object) : worth(Play, Object, Size) } 1 :- proposed(Play, _, Size, _), discounting(Play, _, _, _, _).
:- proposed(Play, _, Size, _), discounting(Play, _, _, _, _), Size > 0, not discounts(Play, _).
fault(Play, "118.3", nothing_to(Verb)) :- proposal(Play), discounting(Play, Verb, 1, _, _), not discounts(Play, _).
lends(Play, Verb, Object) :- discounts(Play, Object), discounting(Play, Verb, _, _, _).

premised(Play, targets) :- counts_targets(Play).
premised(Play, aims) :- contingent(Play, _).
premised(Play, discount) :- discounting(Play, _, _, _, _).
premise(Play, 0) :- intricate(Play), not premised(Play, _).
intricate(Play) :- outside_change(Play, _, _, _, _).
intricate(Play) :- own_change(Play, _, _, _).
intricate(Play) :- surcharge(Play, _, _).
intricate(Play) :- premised(Play, _).
refuse("a cost that depends on its play's choices in two ways") :-
    viable(Play), premised(Play, One), premised(Play, Other), One < Other.

in_force(Play, Premise, About, Source, How) :-
    outside_change(Play, About, Source, Selector, How), Source = from(Context, Key, Ability),
    active(Context, Key, Ability), this(Play, Object), meets(Context, Selector, Object), premise(Play, Premise).
own_bid(Play, Count, bid(Play, Count)) :- counts_targets(Play), premise(Play, Count).
own_bid(Play, Premise, bid(Play, 0)) :- reckoning(Play, 0), not counts_targets(Play), premise(Play, Premise).
in_force(Play, Premise, Bid, Key, How) :-
    own_change(Play, Key, Ability, How), own_bid(Play, Premise, Bid),
    holds(Play, Condition) : condition(Ability, Condition).
cost_change(Play, Premise, Context, Source, How) :-
    in_force(Play, Premise, Context, Source, How), Premise & Bit > 0 : aim_bit(Play, Source, Bit).
cost_change(Play, Premise, Play, surcharge(Key), more(Size)) :- surcharge(Play, Key, Size), premise(Play, Premise).
wants(Play, Size) :- surcharge(Play, _, Size).
life_due(added(Source), Life) :- proposed(Play, _, Premise, _), cost_change(Play, Premise, _, Source, more_life(Life)).

% shift(Play, Premise, Kind, Size, Source)
shift(Play, Premise, more, Size, Source) :-
    cost_change(Play, Premise, Context, Source, more(Amount)), quantity(Context, Amount, Size).
shift(Play, Premise, less, Size, Source) :-
    cost_change(Play, Premise, Context, Source, less(Amount)), quantity(Context, Amount, Size).
shift(Play, Premise, floor, Size, Source) :- cost_change(Play, Premise, _, Source, at_least(Size)).
shift(Play, Size, less, Size, discount) :- discounting(Play, _, _, _, _), premise(Play, Size).

terms(Play, Premise, 0, 0, 0) :- viable(Play), premise(Play, Premise), not shift(Play, Premise, _, _, _).
terms(Play, Premise, More, Less, Floor) :-
    viable(Play), shift(Play, Premise, _, _, _),
    More = #sum { Size, Source : shift(Play, Premise, more, Size, Source) },
    Less = #sum { Size, Source : shift(Play, Premise, less, Size, Source) },
    Floor = #max { 0; Size : shift(Play, Premise, floor, Size, _) }.

gentle_cut(Play, Premise, Total) :-
    cost_change(Play, Premise, _, _, less_to_one(_)),
    Total = #sum { Size, Source : cost_change(Play, Premise, Context, Source, less_to_one(Amount)),
                                  quantity(Context, Amount, Size) }.

% tint(Play, Premise, Type, Net, Less): Net changes only mana of that type; what is left of Less takes generic mana.
tinge(Play, Premise, Type, net, Size, Source) :-
    cost_change(Play, Premise, Context, Source, more_of(Type, Amount)), quantity(Context, Amount, Size).
tinge(Play, Premise, Type, net, -Size, Source) :-
    cost_change(Play, Premise, Context, Source, less_only(Type, Amount)), quantity(Context, Amount, Size).
tinge(Play, Premise, Type, less, Size, Source) :-
    cost_change(Play, Premise, Context, Source, less_of(Type, Amount)), quantity(Context, Amount, Size).
tint(Play, Premise, Type, Net, Less) :-
    viable(Play), tinge(Play, Premise, _, _, _, _), mana_type(Type),
    Net = #sum { Size, Source : tinge(Play, Premise, Type, net, Size, Source) },
    Less = #sum { Size, Source : tinge(Play, Premise, Type, less, Size, Source) }.

unknowable(Play, Ability) :-
    outside_change(Play, _, from(_, _, Ability), _, _), says(Ability, (targets; targets_only)),
    not if_targets(Ability, _).
unknowable(Play, Ability) :-
    own_change(Play, _, Ability, _), casts(Play, _), says(Ability, (targets; targets_only; targets_of; target)),
    not if_targets(Ability, _).
refuse("flash that depends on the mana value of a spell with X") :-
    x_spell(Play), not unrequested(Play), heeds(_, _, Ability), rule(Ability, _, has_flash), says(Ability, mana_value).
refuse("a cost that depends on what a spell targets") :- unknowable(Play, _), viable(Play).

% 601.2a: the layers were applied with the card still in its zone.
reads_sizes(Play) :- own_change(Play, _, Ability, _), says(Ability, (power; toughness)).
reads_sizes(Play) :- outside_change(Play, _, from(_, _, Ability), _, _), says(Ability, (power; toughness)).
refuse("a cost that reads a power or toughness that counts the cards in the zone that the spell leaves") :-
    reads_sizes(Play), viable(Play), being_cast(Play, Card), lies_in(Card, Zone), permanent(Object),
    change(Object, (set_power(_); set_toughness(_); boost(_, _)), _, from(_, _, Ability)), says(Ability, zone(Zone)).
