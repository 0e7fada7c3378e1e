% Which Auras in hand could take another's place (702.65b).
% Reads: the instruction attachable. Derives: the variable.

wants(Context, (Auras; Host)) :- instruction(Context, attachable(_, Auras, Host)).
placing(Aura) :- instruction(_, attachable(_, _, _)), zone(Aura, hand), subtype(Aura, aura).
add(bound(Home, var(Variable), Aura)) :-
    instruction(Context, attachable(Variable, Auras, Host)), home(Home), meets(Context, Auras, Aura),
    refers(Context, Host, Thing), can_attach(Aura, Thing).
