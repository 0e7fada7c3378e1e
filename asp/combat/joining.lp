% Creatures that enter or leave combat without being declared (506.3, 506.4, 508.4, 509.4).
% Reads: arrives/2; tasks enter_attack and enter_block; the instructions remove_from_combat and become_blocked.
% Derives: the changes.

% The layers come first, as only a creature can be in combat.
then(83, enter_attack(new(Object), Aim)) :-
    enters(Object, _), arrives(Object, Aim), Aim = (attacking; attacking(_); attacking_side(_)).
then(83, enter_block(new(Object), Attacker)) :- enters(Object, _), arrives(Object, blocking(Attacker)).

seeks_defender :- task(enter_attack(_, _)).
latecomer(Creature, Aim) :-
    task(enter_attack(Creature, Aim)), creature(Creature), controller(Creature, Player), active_player(Player),
    step((begin_combat; attackers; blockers; first_strike_damage; damage; end_combat)).
open_defender(Defender) :- latecomer(_, attacking), defends(Defender, _).
open_defender(Defender) :- latecomer(_, attacking(Defender)), defends(Defender, _).
open_defender(Defender) :-
    latecomer(_, attacking_side(Player)), defends(Defender, Player), not type(Defender, battle).
{ charges_at(Defender) : open_defender(Defender) } = 1 :- open_defender(_).
add(attacking(Creature, Defender, Player)) :- latecomer(Creature, _), charges_at(Defender), defends(Defender, Player).
add(attack_made) :- charges_at(_).
role(Defender, charged_at) :- charges_at(Defender).
chosen(Player, attack, against(Creature, Defender)) :-
    latecomer(Creature, _), charges_at(Defender), active_player(Player).
board_changes :- charges_at(_).

late_block(Creature, Attacker) :-
    task(enter_block(Creature, Attacker)), creature(Creature), controller(Creature, Player),
    attacking(Attacker, _, Player), permanent(Attacker).
add(blocking(Creature, Attacker)) :- late_block(Creature, Attacker).
% 509.3c-d
occurs(blocks_creature, Creature, Attacker, 1) :- late_block(Creature, Attacker).
refuse("a trigger on blocking a creature, when one enters the battlefield blocking") :-
    late_block(Creature, _), card(Creature, Card), says(Card, on(blocks_creature)).
turns_blocked(Attacker) :- late_block(_, Attacker).

wants(Context, Selector) :- instruction(Context, (remove_from_combat(Selector); become_blocked(Selector))).
leaves_combat(Object) :- instruction(Context, remove_from_combat(Selector)), meets(Context, Selector, Object).
board_changes :- instruction(_, remove_from_combat(_)).

% 509.1h
turns_blocked(Attacker) :-
    instruction(Context, become_blocked(Selector)), meets(Context, Selector, Attacker), attacking(Attacker, _, _).
add(blocked(Attacker)) :- turns_blocked(Attacker).
occurs(becomes_blocked, Attacker, Player, 1) :-
    turns_blocked(Attacker), not blocked(Attacker), controller(Attacker, Player).
board_changes :- turns_blocked(_).
refuse("blocking a band by an effect") :- turns_blocked(Attacker), bound(Attacker, var(band), _).
