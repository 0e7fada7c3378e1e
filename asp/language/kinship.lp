% What objects have in common: with others, and as a set that is chosen, found or targeted together.
% Reads: wants/2; picked/1, found/1 and aim/2. Derives: meets/3, and the constraints on a set.

minded(Aspect) :- wants(_, akin(Aspect, _)).
minded(Aspect) :- wants(_, related(sharing(Aspect))).
minded(Aspect) :- aims(_, Ability), together_as(Ability, _, sharing(Aspect)).
trait(Object, names, Name) :- minded(names), name(Object, Name).
trait(Object, colors, Color) :- minded(colors), color(Object, Color).
trait(Object, card_types, Type) :- minded(card_types), type(Object, Type).
trait(Object, mana_values, Value) :- minded(mana_values), mana_value(Object, Value).
trait(Object, land_types, Type) :-
    minded(land_types), subtype(Object, Type), type(Object, land), noncreature_subtype(Type).
trait(Object, creature_types, Type) :- minded(creature_types), kin(Object, Type).
minds_kin :- minded(creature_types).

wants(Context, Others) :- wants(Context, akin(_, Others)).
meets(Context, akin(Aspect, Others), Object) :-
    wants(Context, akin(Aspect, Others)), meets(Context, Others, Other), trait(Other, Aspect, Trait),
    trait(Object, Aspect, Trait).

% Each member matches by itself, and the relation then limits the set.
has(Context, related(Relation), Thing) :- wants(Context, related(Relation)), thing(Thing).
member_of(chosen, Relation, Thing) :- wants(_, related(Relation)), picked(Thing).
member_of(chosen, Relation, Thing) :- wants(_, related(Relation)), found(Thing).
member_of(Slot, Relation, Thing) :- related(Slot, Relation), aim(Slot, Thing).

in_common(Set, Aspect) :-
    member_of(Set, sharing(Aspect), One), trait(One, Aspect, Trait),
    #count { Other : member_of(Set, sharing(Aspect), Other), not trait(Other, Aspect, Trait) } = 0.
unrelated(Set) :-
    member_of(Set, sharing(Aspect), One), member_of(Set, sharing(Aspect), Other), One < Other,
    not in_common(Set, Aspect).
unrelated(Set) :-
    member_of(Set, same_owner, One), member_of(Set, same_owner, Other), owner(One, Player), not owner(Other, Player).
unrelated(Set) :-
    member_of(Set, same_controller, One), member_of(Set, same_controller, Other), controller(One, Player),
    not controller(Other, Player).
unrelated(Set) :-
    member_of(Set, different_controllers, One), member_of(Set, different_controllers, Other), One < Other,
    controller(One, Player), controller(Other, Player).
measured(Stat) :- wants(_, related(total_at_most(Stat, _))).
unrelated(Set) :-
    member_of(Set, total_at_most(Stat, Most), _),
    #sum { Size, Thing : member_of(Set, total_at_most(Stat, Most), Thing), measure(Thing, Stat, Size) } > Most.
:- unrelated(chosen).
