% What a payment's mana abilities change for the rest of it: they resolve before the cost is paid (601.2g-h).
% Reads: activation/2, uses/1, life_due/2, relies_on/2. Derives: life_swing/2, illegal/2, and delving what they buried.

% 119.4: the life must still be there once the damage has been dealt.
swings_life(Use, -Amount) :-
    activation(Use, maker(_, Ability, _)), largest_number(Largest), Amount <= Largest,
    rider(Ability, (damage(self, (you; player), Amount); lose_life((you; player), Amount))).
swings_life(Use, Amount) :-
    activation(Use, maker(_, Ability, _)), rider(Ability, gain_life(you, Amount)), largest_number(Largest),
    Amount <= Largest.
life_swing(Use, Amount) :- uses(Use), swings_life(Use, Amount).
for_activation(Use; paid(Use, Cost)) :- activation_cost(Use, Cost), swings_life(_, _).
life_comes_last :- life_swing(_, _), life_due(Tag, _), not for_activation(Tag).
illegal("119.4", too_little_life) :-
    life_comes_last, payer(Player), life_total(Player, Life), not life_effects,
    #sum { Value, Tag : life_due(Tag, Value); -Amount, Use, swing : life_swing(Use, Amount) } > Life.
needed(Use) :-
    life_swing(Use, Amount), Amount > 0, payer(Player), life_total(Player, Life),
    #sum { Value, Tag : life_due(Tag, Value); -More, Other, swing : life_swing(Other, More), Other != Use } > Life.

sought(Ability) :- swings_life(_, _), replaces(Ability, would((damage; noncombat_damage; gains_life), _, _), _).
sought(Ability) :- swings_life(_, _), rule(Ability, _, cant_gain_life).
life_effects :-
    swings_life(_, _), present(_, _, Ability),
    replaces(Ability, would((damage; noncombat_damage; gains_life), _, _), _).
life_effects :- swings_life(_, Amount), Amount > 0, present(_, _, Ability), rule(Ability, _, cant_gain_life).
refuse("paying life after a mana ability whose damage or gain of life an effect may change") :-
    life_comes_last, life_effects.

% A card that is given up for mana is in the graveyard when the cost is paid.
may_bury(Use, Card) :-
    activation(Use, _), can_give(Use, give((sacrifice; discard), _, _, _), Card), not token(Card),
    use_payer(Use, Player), owner(Card, Player).
buries(Card) :- may_bury(Use, Card), consumes(Use, Card).

% 702.66a
delvable(Play, Card) :-
    aided(Play, delve, _, _), not lacks_aid(Play, delve), option(Play, Player), may_bury(_, Card), owner(Card, Player),
    not being_cast(Play, Card).
{ delves(Card) } :- proposal(Play), delvable(Play, Card), buries(Card).
claim(any, -1, Card) :- delves(Card).
:- delves(_), #sum { Count, Tag : claim(any, Count, Tag) } < 0.
role(Card, delved) :- delves(Card).
purpose(delved(Card)) :- comparing_efforts, delves(Card).
chosen(Player, exile, Card) :- paying, delves(Card), payer(Player).
then(13, do(game, move(successor(just(Card)), exile, none))) :- paying, delves(Card).
add(became(Card, new(Card))) :-
    moves(Card, graveyard, (sacrificed; discarded)), renewed(Card), mentions((keyword(delve); aided_by(delve))).

sought(Ability) :- delvable(_, _), replaces(Ability, would((to_graveyard; dies; leaves), _, _), _).
refuse("delving a card that was given up for mana, beside an effect that may send it elsewhere") :-
    delves(_), present(_, _, Ability), replaces(Ability, would((to_graveyard; dies; leaves), _, _), _).

exiles_from_graveyard(Play, give(exile, Count, Selector, Variable), Count) :-
    viable(Play), play_cost(Play, _, Cost), cost(Cost, give(exile, Count, Selector, Variable)),
    says(Cost, zone(graveyard)).
exiles_what_paid :- paying, proposal(Play), exiles_from_graveyard(Play, _, _), buries(_).
exiles_what_paid :- paying, evidence(_, _), buries(_).
exiles_what_paid :-
    exiles_from_graveyard(Play, Part, Count), Count < all, option(Play, Player),
    #count { Card : can_give(Play, Part, Card) } < Count,
    #count { Card : can_give(Play, Part, Card); Card : may_bury(_, Card), owner(Card, Player) } >= Count.
refuse("a cost that could exile from a graveyard what was given up for its mana") :- exiles_what_paid.

% Yields are worked out with each card where it is before the play.
ready(maker(Object, Ability, Way), Player) :-
    mana_source(maker(Object, Ability, Way), _, Player, Cost), not tapped(Object) : cost(Cost, tap).
refuse("a mana ability that counts the card that is being cast") :-
    ready(Source, Player), relies_on(Source, Card), viable(Play), being_cast(Play, Card), option(Play, Player).
refuse("a mana ability that counts a graveyard, beside one that puts cards there") :-
    ready(Source, Player), Source = maker(_, Ability, _), says(Ability, zone(graveyard)), says(Ability, count),
    may_bury(use(Other, Place), _), Other != Source, use_payer(use(Other, Place), Player), viable(Play),
    play_cost(Play, _, Cost), has_mana(Cost).

% 700.5
relies_on(maker(Context, Ability, plain), Object) :-
    spendable(maker(Context, Ability, plain)), says(Ability, devotion), permanent(Object), card(Object, Card),
    mana_cost(Card, Cost), cost(Cost, (pips(_, _); hybrid(_, _, _))).

% A mana ability that is activated by itself resolves after those that paid for it.
entangled :- direct_yield(Source, _, _), leans_on(Source, Object), consumes(Use, Object), activation(Use, _).
