% Selectors: references and properties, combined.
% Reads: wants/2. Derives: meets(Context, Selector, Thing), which includes objects that are gone; and exists/1.

thing(Object) :- known(Object, _, _).
thing(Player) :- seat(Player, _).
thing(Ability) :- source(Ability, _).

exists(Object) :- zone(Object, _).
exists(Player) :- in_game(Player).
exists(Ability) :- stack_ability(Ability, _).

meets(Context, Reference, Thing) :- refers(Context, Reference, Thing), not out_of_range(Context, Thing).
meets(Context, Property, Thing) :- has(Context, Property, Thing), not out_of_range(Context, Thing).

wants(Context, Inner) :-
    wants(Context, (non(Inner); targets(Inner); targets_only(Inner); has_attached(Inner); successors(Inner);
                    attached_to_some(Inner); predecessors(Inner))).
wants(Context, (Left; Right)) :-
    wants(Context, (and(Left, Right); or(Left, Right); this_turn(_, Left, Right); times_this_turn(_, Left, Right))).

meets(Context, non(Inner), Thing) :-
    wants(Context, non(Inner)), thing(Thing), not has(Context, Inner, Thing), not refers(Context, Inner, Thing),
    not out_of_range(Context, Thing).
meets(Context, and(Left, Right), Thing) :-
    wants(Context, and(Left, Right)), meets(Context, Left, Thing), meets(Context, Right, Thing),
    not overlooked(and(Left, Right), Thing).
meets(Context, or(Left, Right), Thing) :- wants(Context, or(Left, Right)), meets(Context, (Left; Right), Thing).

% 115.9b-c
meets(Context, targets(Inner), Spell) :-
    wants(Context, targets(Inner)), bound(Spell, target(_), Target), meets(Context, Inner, Target), exists(Target).
several_targets(Spell) :- bound(Spell, target(_), One), bound(Spell, target(_), Other), One < Other.
meets(Context, targets_only(Inner), Spell) :-
    wants(Context, targets_only(Inner)), bound(Spell, target(_), Target), meets(Context, Inner, Target),
    exists(Target), not several_targets(Spell).

meets(Context, has_attached(Inner), Host) :-
    wants(Context, has_attached(Inner)), attached(Object, Host), permanent(Object), meets(Context, Inner, Object).
meets(Context, attached_to_some(Inner), Object) :-
    wants(Context, attached_to_some(Inner)), attached(Object, Host), exists(Host), meets(Context, Inner, Host).
meets(Context, successors(Inner), New) :-
    wants(Context, successors(Inner)), meets(Context, Inner, Old), became(Old, New).
meets(Context, predecessors(Inner), Old) :-
    wants(Context, predecessors(Inner)), meets(Context, Inner, New), became(Old, New).
meets(Context, this_turn(Event, Subjects, Others), Subject) :-
    wants(Context, this_turn(Event, Subjects, Others)), happened(Event, Subject, Other, _),
    once_met(Context, Subjects, Subject), once_met(Context, Others, Other).

% 800.4i: what happened this turn to a player who has since left still happened.
recalls(Context, (Left; Right)) :- wants(Context, (this_turn(_, Left, Right); times_this_turn(_, Left, Right))).
once_met(Context, Selector, Thing) :- recalls(Context, Selector), meets(Context, Selector, Thing).
once_met(Context, Selector, Player) :- recalls(Context, Selector), lost(Player), Selector = (player; opponent).

% 608.2i: history is tested on objects as they are, or last were, which must then be as they entered.
minds_what_entered :-
    wants(_, (this_turn(enters, Subjects, _); times_this_turn(enters, Subjects, _))), Subjects != anything,
    Subjects != self, Subjects != subject.
refuse("what kind of permanent entered this turn, when an effect has changed its types") :-
    minds_what_entered, happened(enters, Object, _, _), altered(Object, (add_type(_); remove_type(_); clear_types), _).
refuse("what kind of permanent entered this turn, when it has since turned over or become a copy") :-
    minds_what_entered, happened(reformed, _, _, _).
reformed(Object) :- turns_to(Object, _).
reformed(Object) :- turns_into(Object, _, _, _).
add(happened(reformed, Object, none, 1)) :- reformed(Object), happened(enters, Object, _, _).
