% Changing what a creature attacks (508.7). No restriction or requirement applies, and it doesn't attack anew.
% Reads: the instruction reselect. Derives: the changes.

wants(Context, (Attackers; Defenders)) :- instruction(Context, reselect(Attackers, Defenders)).
seeks_defender :- instruction(_, reselect(_, _)).
reaimed(Context, Creature, Defenders) :-
    instruction(Context, reselect(Attackers, Defenders)), meets(Context, Attackers, Creature), permanent(Creature),
    attacking(Creature, _, _).

% 508.7c, 508.7e
new_defender(Defender) :-
    reaimed(Context, Creature, Defenders), defends(Defender, _), meets(Context, Defenders, Defender),
    controller(Creature, Player), not unreached(Player, Defender).
{ turns_on(Defender) : new_defender(Defender) } = 1 :- new_defender(_).
role(Defender, turned_on) :- turns_on(Defender).
chosen(Player, attack, against(Creature, Defender)) :-
    reaimed(Context, Creature, _), turns_on(Defender), you(Context, Player).

remove(attacking(Creature, Old, Player)) :- reaimed(_, Creature, _), turns_on(_), attacking(Creature, Old, Player).
add(attacking(Creature, Defender, Player)) :- reaimed(_, Creature, _), turns_on(Defender), defends(Defender, Player).
board_changes :- turns_on(_).
refuse("changing what a creature in a band attacks") :- reaimed(_, Creature, _), bound(Creature, var(band), _).
