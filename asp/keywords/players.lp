% The city's blessing (702.131), speed (702.178, 702.179) and the Ring-bearer (701.54).
% Reads: watching/0, changes_hands/2. Derives: designates/2, dormant/2, and the changes.

ascending(Object, Player) :-
    watching, permanent(Object), has_keyword(Object, ascend), controller(Object, Player),
    not designated(Player, citys_blessing).
wants(Object, count(and(zone(battlefield), controlled_by(you)))) :- ascending(Object, _).
blessed(Player) :-
    ascending(Object, Player), value(Object, count(and(zone(battlefield), controlled_by(you))), Count), Count >= 10.
designates(Player, citys_blessing) :- blessed(Player).
unsettled :- checking, blessed(_).

then(0, do(Spell, if(compare(ge, count(and(zone(battlefield), controlled_by(you))), 10),
                     designate(you, citys_blessing), nothing))) :-
    resolving(Spell), has_keyword(Spell, ascend), not permanent_spell(Spell), not fails(Spell).

% 704.5aa
gets_going(Player) :-
    checking, permanent(Object), has_keyword(Object, start_your_engines), controller(Object, Player),
    not number(Player, speed, _).
add(number(Player, speed, 1)) :- gets_going(Player).
unsettled :- gets_going(_).

dormant(Object, Ability) :-
    needs_max_speed(Ability), printed_ability(Card, _, Ability), card(Object, Card), controller(Object, Player),
    not number(Player, speed, 4).

% 701.54a
remove(designated(Object, ring_bearer)) :- changes_hands(Object, _), designated(Object, ring_bearer).
heeds(Context, Key, Ability) :- in_block, present(Context, Key, Ability), rule(Ability, _, skulks).
illegal("509.1b", evasion) :-
    blocks(Blocker, Attacker), under(Attacker, skulks, _), power(Blocker, Greater), power(Attacker, Power),
    Greater > Power.
