% What an Aura or Equipment can be attached to (301.5, 303.4, 701.3), and protection (702.16).
% Reads: placing/1, the attachments in question; minds_protection/0; attaches/2.
% Derives: can_attach/2, protected/2.

% A quality such as "the chosen color" belongs to whatever granted the protection.
protection_from(Object, Context, Quality) :-
    minds_protection, ability(Object, granted(from(Context, _, _)), Ability), protection(Ability, Quality),
    permanent(Object).
protection_from(Object, Object, Quality) :-
    minds_protection, ability(Object, Key, Ability), protection(Ability, Quality), permanent(Object),
    Key < granted(0).
wants(Context, Quality) :- protection_from(_, Context, Quality).
protected(Object, Source) :- protection_from(Object, Context, Quality), meets(Context, Quality, Source).

minds_protection :- placing(_).
enchants(Aura, Selector) :- placing(Aura), ability(Aura, _, Ability), enchant(Ability, Selector).
wants(Aura, Selector) :- enchants(Aura, Selector).

% An Aura that has lost its enchant ability can enchant nothing (303.4c).
suits(Aura, Host) :-
    enchants(Aura, Selector), meets(Aura, Selector, Host), meets(Aura, Other, Host) : enchants(Aura, Other).
suits(Equipment, Host) :- placing(Equipment), subtype(Equipment, equipment), creature(Host).
can_attach(Object, Host) :-
    suits(Object, Host), Object != Host, not type(Object, creature), not type(Object, battle),
    not repels(Host, Object).
% 702.16n
repels(Host, Object) :-
    placing(Object), protection_from(Host, Context, Quality), meets(Context, Quality, Object),
    not clings(Object, Context).
clings(Aura, Aura) :- placing(Aura), ability(Aura, _, Ability), stays_attached(Ability).

% 701.3c, 613.7e: moving to a new host gives a new timestamp.
reattaches(Object, Host) :- attaches(Object, Host), can_attach(Object, Host), not attached(Object, Host).
remove(attached(Object, Old)) :- reattaches(Object, _), attached(Object, Old).
add(attached(Object, Host)) :- reattaches(Object, Host).
remove(rank(Object, time, Time)) :- reattaches(Object, _), rank(Object, time, Time).
stamps(Object) :- reattaches(Object, _), rank(Object, time, _).
board_changes :- reattaches(_, _).
