% Which objects and players are legal targets (115).
% Reads: aims(Context, Ability). Derives: can_target(Context, Ability, Slot, Target), spell_text/2.

% The ability that holds a spell's modes and targets: its instructions, or an Aura's enchant (303.4a).
spell_text(Object, Ability) :- card(Object, Card), printed_ability(Card, _, Ability), spell(Ability).
spell_text(Object, Ability) :- card(Object, Card), printed_ability(Card, _, Ability), spell_part(Ability, _).
spell_text(Object, Ability) :- card(Object, Card), printed_ability(Card, _, Ability), enchant(Ability, _).

wants(Context, Selector) :- aims(Context, Ability), target(Ability, _, _, _, Selector).
targeting :- aims(_, Ability), target(Ability, _, _, _, _).
minds_protection :- targeting.
heeds(Context, Key, Ability) :- targeting, present(Context, Key, Ability), rule(Ability, _, (hexproof; shroud)).

% 702.11b-c, 702.18a, 702.16b
hexproof_for(Object, Player) :- has_keyword(Object, hexproof), permanent(Object), controller(Object, Player).
hexproof_for(Player, Player) :- under(Player, hexproof, _).
shrouded(Object) :- has_keyword(Object, shroud), permanent(Object).
shrouded(Player) :- under(Player, shroud, _).
out_of_reach(Context, Target) :- aims(Context, _), hexproof_for(Target, Player), you(Context, You), You != Player.
out_of_reach(Context, Target) :- aims(Context, _), this(Context, Source), protected(Target, Source).
% 601.2a: the card is a spell by the time that its targets are chosen.
out_of_reach(Context, Target) :-
    aims(Context, _), being_cast(Context, _), this(Context, Spell),
    protection_from(Target, Giver, and(zone(stack), Quality)), meets(Giver, Quality, Spell).

% A spell is its own source; an ability is judged by its source.
heeds(Context, Key, Ability) :- targeting, present(Context, Key, Ability), rule(Ability, _, untargetable(_, _)).
wants(Context, Sources) :- heeds(Context, _, Ability), rule(Ability, _, untargetable(_, Sources)).
of_a_spell(Ability) :- spell_text(_, Ability).
of_a_spell(spliced(Place, Text)) :- aims(_, spliced(Place, Text)).
aims_with(Context, spells) :- aims(Context, Ability), of_a_spell(Ability).
aims_with(Context, abilities) :- aims(Context, Ability), not of_a_spell(Ability).
out_of_reach(Context, Target) :-
    aims_with(Context, Kind), under(Target, untargetable(Kind, Sources), from(Ruler, _, _)), this(Context, Source),
    meets(Ruler, Sources, Source).

% 115.5
can_target(Context, Ability, Slot, Target) :-
    aims(Context, Ability), target(Ability, Slot, _, _, Selector), meets(Context, Selector, Target), exists(Target),
    Target != Context, not shrouded(Target), not out_of_reach(Context, Target).
