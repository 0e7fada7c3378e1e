% Costs other than mana (118), of a play or of the mana abilities that pay for it.
% Reads: may_charge(Context, Cost) and charged_in(Use, Context, Cost) for all that might be paid, and
% charges(Use, Cost) for what is.
% Derives: illegal/2, and while `paying` the changes.

context(Context) :- may_charge(Context, _).
personal(tap).
personal(untap) :- cost(_, untap).
personal(loyalty(Change)) :- cost(_, loyalty(Change)).
personal(remove_counters(Kind, Amount)) :- cost(_, remove_counters(Kind, Amount)).
personal(put_counters(Kind, Amount)) :- cost(_, put_counters(Kind, Amount)).
charged_part(Use, Object, Part) :-
    charges(Use, Cost), cost(Cost, Part), personal(Part), charged_in(Use, Context, Cost), this(Context, Object).

% A fault in a mana ability's own cost is never an explanation: it just isn't activated.
illegal(Rule, Reason) :- fault(Use, Rule, Reason), not activation(Use, _).
:- fault(Use, _, _), activation(Use, _).

% 107.5, 107.6, 302.6
tapping(Use, Object) :- charged_part(Use, Object, tap).
tapping(Use, Object) :- gives(Use, tap, _, Object).
untapping(Use, Object) :- charged_part(Use, Object, untap), personal(untap).
untapping(Use, Object) :- gives(Use, untap, _, Object).
fault(Use, "107.5", already_tapped) :- tapping(Use, Object), tapped(Object).
fault(Use, "302.6", summoning_sick) :- charged_part(Use, Object, (tap; untap)), summoning_sick(Object).
:- tapping(Use, Object), tapping(Other, Object), Use < Other.
:- charged_part(Use, Object, tap), gives(Use, tap, _, Object).

% 601.2g-h: mana abilities come first, so one may tap what the play's own {Q} then untaps.
tapped_for_it(Object) :- tapping(Use, Object), activation(Use, _), untapping(Play, Object), not activation(Play, _).
fault(Use, "107.6", already_untapped) :- untapping(Use, Object), not tapped(Object), not tapped_for_it(Object).
:- untapping(Use, Object), untapping(Other, Object), Use < Other.

cost_amount(Cost, Amount) :- cost(Cost, (life(Amount); remove_counters(_, Amount); put_counters(_, Amount))).
wants(Context, Amount) :- may_charge(Context, Cost), cost_amount(Cost, Amount), Amount != x.
amount_due(Use, Amount, Value) :-
    charged_in(Use, Context, Cost), cost_amount(Cost, Amount), Amount != x, quantity(Context, Amount, Value).
amount_due(Play, x, X) :- proposed(Play, X, _, _), play_cost(Play, _, Cost), cost_amount(Cost, x).
refuse("a cost that does arithmetic on X") :-
    charges(Play, Cost), cost_amount(Cost, Amount), Amount != x, reads_x(Play).

% 119.4
life_due(paid(Use, Cost), Value) :-
    charges(Use, Cost), cost(Cost, life(Amount)), amount_due(Use, Amount, Value), Value > 0.
life_due(for_mana, Life) :- owes(bill(_, _, Life)), Life > 0, cost(_, hybrid(_, _, life)).
illegal("119.4", too_little_life) :-
    life_due(_, _), payer(Player), life_total(Player, Life),
    #sum { Value, Tag : life_due(Tag, Value); -Gain, Use, gained : life_swing(Use, Gain), Gain > 0 } > Life.

% 606.4, 606.6
loyalty_due(Use, Object, Change + Added) :-
    charged_part(Use, Object, loyalty(Change)), Added = #sum { More, Effect : added_loyalty(Object, More, Effect) }.
counters_due(Use, Object, "loyalty", -Change) :- loyalty_due(Use, Object, Change), Change < 0.
counters_due(Use, Object, Kind, Value) :-
    charged_part(Use, Object, remove_counters(Kind, Amount)), amount_due(Use, Amount, Value).
counters_due(Use, Object, Kind, Count) :- gives(Use, lose_counters(Kind, Count), _, Object).
fault(Use, "118.3", too_few_counters) :-
    counters_due(Use, Object, Kind, _),
    #sum { Value, Each : counters_due(Each, Object, Kind, Value); -Held : counters(Object, Kind, Held) } > 0.

% 118.3: objects are the payer's own (but for one that is untapped), and each pays for one thing.
wants(Context, (Selector; you)) :- may_charge(Context, Cost), cost(Cost, give(_, _, Selector, _)).
can_give(Use, give(Verb, Count, Selector, Variable), Object) :-
    charged_in(Use, Context, Cost), cost(Cost, give(Verb, Count, Selector, Variable)), meets(Context, Selector, Object),
    zone(Object, _), use_payer(Use, Player), not being_cast(Context, Object),
    controller(Object, Player) : Verb != untap.
use_payer(Play, Player) :- option(Play, Player).
demands(Use, give(Verb, Count, Selector, Variable)) :-
    charges(Use, Cost), cost(Cost, give(Verb, Count, Selector, Variable)).
% Numbers sort before `all` and `x`.
so_many_given(Use, Part, Count) :- demands(Use, Part), Part = give(_, Count, _, _), Count < all.
so_many_given(Use, Part, X) :- demands(Use, Part), Part = give(_, x, _, _), proposed(Use, X, _, _).
offers(Use, Part, Object) :-
    demands(Use, Part), Part = give(_, all, _, _), can_give(Use, Part, Object), not own_part(Use, Object).
own_part(Use, Object) :- charged_in(Use, Context, Cost), cost(Cost, give(_, _, self, _)), this(Context, Object).
{ offers(Use, Part, Object) : can_give(Use, Part, Object) } Count :- so_many_given(Use, Part, Count).
fault(Use, "118.3", nothing_to(Verb)) :-
    so_many_given(Use, Part, Count), Part = give(Verb, _, _, _), #count { Object : offers(Use, Part, Object) } < Count.
gives(Use, Verb, Variable, Object) :- offers(Use, give(Verb, _, _, Variable), Object).
using_up(sacrifice; discard; exile; return).
consumes(Use, Object) :- gives(Use, Verb, _, Object), using_up(Verb).
:- offers(Use, Part, Object), offers(Other, Again, Object), (Use, Part) < (Other, Again),
   Part = give(Verb, _, _, _), Again = give(Second, _, _, _), using_up(Verb), using_up(Second).
:- lends(Use, Verb, Object), offers(Use, give(Other, _, _, _), Object), using_up(Verb), using_up(Other).
refuse("a spell's cost that could exile from a graveyard what it has just put there (601.2h)") :-
    casts(Play, _), viable(Play), play_cost(Play, _, Exiling), cost(Exiling, give(exile, _, _, _)),
    says(Exiling, zone(graveyard)), play_cost(Play, _, Other), cost(Other, give((sacrifice; discard), _, _, _)).
refuse("a mana ability that gives up X objects") :- activation_cost(_, Cost), cost(Cost, give(_, x, _, _)).

% 601.2g-h: whether one is tapped is judged once the mana abilities have been activated.
given_as(Use, Object, State) :-
    charges(Use, Cost), cost(Cost, while_given(State)), cost(Cost, Part), offers(Use, Part, Object).
tapped_for_it(Object) :- given_as(Play, Object, tapped), tapping(Use, Object), activation(Use, _), Use != Play.
fault(Use, "118.3", not_tapped) :- given_as(Use, Object, tapped), not tapped(Object), not tapped_for_it(Object).
fault(Use, "118.3", already_tapped) :- given_as(Use, Object, untapped), tapped(Object).
:- given_as(Play, Object, untapped), tapping(Use, Object), Use != Play.
role(Object, given(Part)) :- offers(_, Part, Object).
role(Object, given_for_mana) :- offers(Use, _, Object), activation(Use, _).

% Paying. Whatever can be replaced goes through effects/replacement.lp together.
add(tapped(Object)) :- paying, tapping(_, Object), not untapping(_, Object).
remove(tapped(Object)) :- paying, untapping(_, Object).
occurs(becomes_tapped, Object, Player, 1) :- paying, tapping(_, Object), payer(Player).
occurs(becomes_untapped, Object, Player, 1) :- paying, untapping(_, Object), controller(Object, Player).

adjust(life(Player), -Value, Tag) :- paying, life_due(Tag, Value), payer(Player).
then(2, act(game, notice(loses_life, Player), Value, Tag)) :-
    paying, life_due(Tag, Value), payer(Player), mentions(loses_life).
occurs(Event, Player, none, Value) :- performs(_, notice(Event, Player), Value).
adjust(counters(Object, Kind), -Value, Use) :- paying, counters_due(Use, Object, Kind, Value).

% Counters put as a cost aren't put by an effect, which is all that many replacements apply to.
cost_counters(Object, "loyalty", Change) :- paying, loyalty_due(_, Object, Change), Change > 0.
cost_counters(Object, Kind, Value) :-
    paying, charged_part(Use, Object, put_counters(Kind, Amount)), amount_due(Use, Amount, Value).
cost_counters(Object, Kind, Count) :- paying, gives(_, get_counters(Kind, Count), _, Object).
defers(no_effect, put_counters(Object, Kind, Player), Value) :- cost_counters(Object, Kind, Value), payer(Player).

giving(sacrifice, graveyard, sacrificed; discard, graveyard, discarded; exile, exile, plain; return, hand, plain).
defers(game, move(Object, Zone, Why), 1) :- paying, gives(_, Verb, _, Object), giving(Verb, Zone, Why).
picked_for(Verb, Object) :- paying, offers(_, give(Verb, _, Selector, _), Object), Selector != self.
chosen(Player, Verb, Object) :-
    picked_for(Verb, Object), payer(Player), Verb = (sacrifice; discard; exile; return; tap; untap; reveal).
chosen(Player, counters, Object) :- picked_for((get_counters(_, _); lose_counters(_, _)), Object), payer(Player).

% 601.2h: what is random is paid last.
at_random(Use, Count) :- charges(Use, Cost), cost(Cost, discard_at_random(Count)).
fault(Use, "118.3", nothing_to(discard)) :-
    at_random(Use, Count), payer(Player),
    #count { Card : object(Card, _, hand, Player), not consumes(_, Card), not being_cast(Use, Card) } < Count.
then(12, do(new(random(Use)), then(choose(chance, lost, Count, Count, and(zone(hand), owned_by(just(Player)))),
                                   discard(var(lost))))) :-
    paying, at_random(Use, Count), payer(Player).
refuse("a mana ability that discards at random") :- activation_cost(_, Cost), cost(Cost, discard_at_random(_)).
refuse("a choice between costs in an activation") :- play_cost(_, _, Cost), cost(Cost, one_of(_, _)).

% 701.17b: the cards must be there.
from_library(Use, Count, graveyard) :- charges(Use, Cost), cost(Cost, mill(Count)).
from_library(Use, Count, exile) :- charges(Use, Cost), cost(Cost, exile_top(Count)).
fault(Use, "118.3", too_few_cards_in_library) :-
    from_library(Use, Count, _), payer(Player), library_count(Player, Size), Size < Count.
then(11, do(new(dug(Use)), then(lift(just(Player), Count, taken), move(var(taken), Zone, none)))) :-
    paying, from_library(Use, Count, Zone), payer(Player).
board_changes :- paying.
