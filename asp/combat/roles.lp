% Words that say who fights whom.
% Reads: wants/2, and the facts of combat. Derives: has/3, refers/3.

wants(Context, Reference) :-
    wants(Context, (attacking(Reference); blocking(Reference); blocked_by(Reference); attacked_by(Reference))).

has(Context, attacking(Reference), Object) :-
    wants(Context, attacking(Reference)), refers(Context, Reference, Defender), attacking(Object, Defender, _).
wants(Context, Reference) :- wants(Context, attacking_side(Reference)).
has(Context, attacking_side(Reference), Object) :-
    wants(Context, attacking_side(Reference)), refers(Context, Reference, Player), attacking(Object, Defender, Player),
    not type(Defender, battle).
has(Context, blocking(Reference), Object) :-
    wants(Context, blocking(Reference)), refers(Context, Reference, Attacker), blocking(Object, Attacker).
has(Context, blocked_by(Reference), Object) :-
    wants(Context, blocked_by(Reference)), refers(Context, Reference, Blocker), blocking(Blocker, Object).
refers(Context, attacked_by(Reference), Defender) :-
    wants(Context, attacked_by(Reference)), refers(Context, Reference, Object), attacking(Object, Defender, _),
    Defender != none.
has(Context, under_attack, Player) :-
    wants(Context, under_attack), attacking(Object, Player, Player), permanent(Object).

% 509.1h: until blockers are declared, an attacker is neither blocked nor unblocked.
has(Context, unblocked, Object) :-
    wants(Context, unblocked), attacking(Object, _, _), not blocked(Object), not undeclared,
    step((blockers; first_strike_damage; damage; end_combat)).

% 702.154a
has(Context, summoning_sick, Object) :- wants(Context, summoning_sick), too_new(Object).
