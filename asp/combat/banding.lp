% Banding (702.22). Each member of a band is linked to all of them.
% Reads: the declaration of attackers; task form_bands. Derives: the links, also_blocks/2, assigner/2.

then(2, form_bands) :- declares, attacker(Creature), has_keyword(Creature, banding).

% 702.22c-d
bandable(Creature, Defender) :- task(form_bands), attacking(Creature, Defender, _), permanent(Creature).
{ bands(Creature, First) : bandable(First, Defender), First < Creature } 1 :- bandable(Creature, Defender).
:- bands(Creature, First), bands(First, _).
in_band(Creature, First; First, First) :- bands(Creature, First).
:- bands(_, First), #count { Creature : in_band(Creature, First), not has_keyword(Creature, banding) } > 1.
add(bound(Creature, var(band), Other)) :- in_band(Creature, First), in_band(Other, First).
chosen(Player, band, against(Creature, First)) :- bands(Creature, First), active_player(Player).

% 702.22e-f
bandmates(Creature, Other) :-
    bound(Creature, var(band), Other), attacking(Creature, _, _), attacking(Other, _, _), permanent(Other).
remove(bound(Creature, var(band), Other)) :- task(disband), bound(Creature, var(band), Other).
then(1, disband) :- beginning(Step), Step = (main2; begin_combat; end), mentions(keyword(banding)).

% 702.22h
also_blocks(Blocker, Other) :- blocks(Blocker, Attacker), bandmates(Attacker, Other).

% 702.22j-k
assigner(Creature, Player) :-
    divides_damage(Creature), within_reach(Creature, Rival), in_combat(Rival), has_keyword(Rival, banding),
    controller(Rival, Player).
