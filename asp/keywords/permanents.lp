% Keywords that keep some state on a permanent or a card.
% Reads: the instructions exert, pair, unattach and heal. Derives: the changes, and the words that read them.

% 701.43
wants(Context, (Selector; you)) :- instruction(Context, exert(Selector)).
exerts(Object, Player) :-
    instruction(Context, exert(Selector)), meets(Context, Selector, Object), permanent(Object), you(Context, Player).
personal(exert) :- cost(_, exert).
exerts(Object, Player) :- paying, charged_part(_, Object, exert), payer(Player).
add(bound(Object, var(exerted_by), Player)) :- exerts(Object, Player).
occurs(does(exert), Object, Player, 1) :- exerts(Object, Player).
rests(Object, Player) :- task(untap_all), bound(Object, var(exerted_by), Player), active_player(Player).
under(Object, doesnt_untap, exertion) :- rests(Object, _).
remove(bound(Object, var(exerted_by), Player)) :- rests(Object, Player).

% 702.30a: a newcomer came under its controller's control since that player's last upkeep began.
minds_arrival(Object) :- card(Object, Card), says(Card, designated(newcomer)).
add(designated(new(Object), newcomer)) :- enters(Object, _), minds_arrival(Object).
add(designated(Object, newcomer)) :- changes_hands(Object, _), minds_arrival(Object).
add(designated(Object, newcomer)) :- setting_up, written(Object, just_entered), minds_arrival(Object).
then(85, do(game, undesignate(and(zone(battlefield), controlled_by(just(Player))), newcomer))) :-
    beginning(upkeep), active_player(Player), mentions(designated(newcomer)).

% 702.171b
remove(designated(Object, saddled)) :- task(clean_up), designated(Object, saddled).

% 701.60c
bestowed_keyword(Object, menace, "menace") :- designated(Object, suspected).
under(Object, cant_block, suspicion) :- in_block, designated(Object, suspected).

% 702.95
wants(Context, (One; Other; you)) :- instruction(Context, pair(One, Other)).
pairs(First, Second) :-
    instruction(Context, pair(One, Other)), meets(Context, One, First), meets(Context, Other, Second),
    you(Context, Player), creature(First), creature(Second), controller(First, Player), controller(Second, Player),
    First != Second, not partners(First, _), not partners(Second, _).
add(bound(First, var(partner), Second); bound(Second, var(partner), First)) :- pairs(First, Second).
board_changes :- pairs(_, _).
partners(Object, Other) :- bound(Object, var(partner), Other), creature(Object), creature(Other).
has(Context, paired, Object) :- wants(Context, paired), partners(Object, _).
refers(Context, partner, Other) :- wants(Context, partner), this(Context, Object), partners(Object, Other).
parted(Object, Other) :- watching, bound(Object, var(partner), Other), not partners(Object, Other).
parted(Object, Other) :- changes_hands(Object, _), bound(Object, var(partner), Other).
remove(bound(Object, var(partner), Other); bound(Other, var(partner), Object)) :- parted(Object, Other).
board_changes :- changes_hands(Object, _), parted(Object, _).

% 701.3d, 301.5c, 301.6
wants(Context, Selector) :- instruction(Context, (unattach(Selector); heal(Selector))).
remove(attached(Object, Host)) :-
    instruction(Context, unattach(Selector)), meets(Context, Selector, Object), permanent(Object),
    attached(Object, Host).
board_changes :- instruction(_, unattach(_)).
can_attach(Object, Host) :-
    suits(Object, Host), has_keyword(Object, reconfigure), Object != Host, not protected(Host, Object), not checking.
suits(Object, Host) :- placing(Object), subtype(Object, fortification), permanent(Host), type(Host, land).

% 701.69a
remove(damage(Object, Damage)) :-
    instruction(Context, heal(Selector)), meets(Context, Selector, Object), permanent(Object), damage(Object, Damage).

% 702.55a
add(designated(Spell, resolved)) :- resolving(Spell), has_keyword(Spell, haunt), not fails(Spell).
occurs(does(resolve), new(Spell), none, 1) :- lands_in(Spell, graveyard), designated(Spell, resolved).

% 702.11d
picky(Object, Quality) :- targeting, ability(Object, _, Ability), hexproof_from(Ability, Quality), permanent(Object).
wants(Object, Quality) :- picky(Object, Quality).
out_of_reach(Context, Target) :-
    aims(Context, _), picky(Target, Quality), this(Context, Source), meets(Target, Quality, Source),
    you(Context, You), not controller(Target, You).

% 704.5z: of one player's Roles on a permanent, only the newest stays.
order_matters(Card, always) :- printed_subtype(Card, enchantment, role).
role_on(Host, Player, Role, Time) :-
    checking, subtype(Role, role), permanent(Role), attached(Role, Host), controller(Role, Player),
    timestamp(Role, Time).
discarded_by_rule(Role) :- role_on(Host, Player, Role, Time), role_on(Host, Player, _, Later), Later > Time.
