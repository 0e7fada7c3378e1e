% Properties: words that test one object or player.
% Reads: wants/2. Derives: has(Context, Property, Thing).

% 601.2a: a card being cast has already left its zone.
has(Context, zone(Zone), Object) :-
    wants(Context, zone(Zone)), zone(Object, Zone), not being_cast(Context, Object), not as_if_entered(Object).
being_cast(Context, Object) :- parent(Context, Parent), being_cast(Parent, Object).

% 614.12: some selectors see what is entering as if it were already there.
previewed(Context, (Left; Right), Object) :- previewed(Context, (and(Left, Right); or(Left, Right)), Object).
has(Context, zone(battlefield), Object) :- previewed(Context, zone(battlefield), Object).
has(Context, permanent(Type), Object) :- previewed(Context, permanent(Type), Object), type(Object, Type).

has(Context, permanent(Type), Object) :- wants(Context, permanent(Type)), type(Object, Type), permanent(Object).

has(Context, lifted, Object) :- wants(Context, lifted), zone(Object, library).

has(Context, anything, Thing) :- wants(Context, anything), thing(Thing).
has(Context, anything, none) :- wants(Context, anything).
has(Context, ability, Ability) :- wants(Context, ability), stack_ability(Ability, _).

has(Context, type(Type), Object) :- wants(Context, type(Type)), type(Object, Type).
has(Context, supertype(Type), Object) :- wants(Context, supertype(Type)), supertype(Object, Type).
has(Context, subtype(Type), Object) :- wants(Context, subtype(Type)), subtype(Object, Type).
has(Context, subtype(Type), Object) :-
    wants(Context, subtype(Type)), all_creature_types(Object), not noncreature_subtype(Type).
has(Context, named(Name), Object) :- wants(Context, named(Name)), name(Object, Name).
has(Context, keyword(Name), Object) :-
    wants(Context, keyword(Name)), ability(Object, _, Ability), named_keyword(Ability, Name).

has(Context, color(Color), Object) :- wants(Context, color(Color)), color(Object, Color).
has(Context, colorless, Object) :- wants(Context, colorless), card(Object, _), not color(Object, _).
has(Context, multicolored, Object) :-
    wants(Context, multicolored), color(Object, One), color(Object, Other), One < Other.

% 202.1
has(Context, costs_generic(Size), Object) :-
    wants(Context, costs_generic(Size)), card(Object, Card), mana_cost(Card, Cost), cost(Cost, generic(Size)),
    not costless(Object), Part = generic(Size) : cost(Cost, Part).

% 106.7
wants_palette(Context, Palette) :- wants(Context, could_produce(Palette)).
surveying :- wants(_, could_produce(_)).
has(Context, could_produce(Palette), Object) :-
    wants(Context, could_produce(Palette)), in_palette(Context, Palette, Type), could_produce(Object, Type).

has(Context, token, Object) :- wants(Context, token), token(Object).
has(Context, tapped, Object) :- wants(Context, tapped), tapped(Object).
has(Context, attacking, Object) :- wants(Context, attacking), attacking(Object, _, _).
has(Context, blocking, Object) :- wants(Context, blocking), blocking(Object, _).
has(Context, blocked, Object) :- wants(Context, blocked), blocked(Object).
has(Context, has_counter(Kind), Holder) :- wants(Context, has_counter(Kind)), counters(Holder, Kind, _).
has(Context, did(Event), Thing) :- wants(Context, did(Event)), happened(Event, Thing, _, _).
recalled(Event) :- mentions(did(Event)).
has(Context, drawn_this_turn, Card) :- wants(Context, drawn_this_turn), happened(draws, _, Card, _).
recalled(draws) :- mentions(drawn_this_turn).
noted(draws, Player, Card, 1) :- occurs(draws, Player, Card, 1), mentions(drawn_this_turn).

% 700.9
borne(Host, Object) :- wants(_, (bearing(_); modified)), attached(Object, Host), permanent(Object).
has(Context, bearing(Type), Host) :- wants(Context, bearing(Type)), borne(Host, Object), subtype(Object, Type).
has(Context, modified, Host) :- wants(Context, modified), borne(Host, Object), subtype(Object, equipment).
has(Context, modified, Host) :-
    wants(Context, modified), borne(Host, Object), subtype(Object, aura), controller(Object, Player),
    controller(Host, Player).
has(Context, modified, Holder) :- wants(Context, modified), counters(Holder, _, _).

has(Context, has_counters, Holder) :- wants(Context, has_counters), counters(Holder, _, _).

wants(Context, Reference) :-
    wants(Context, (controlled_by(Reference); owned_by(Reference); attached_to(Reference); damaged_by(Reference);
                    shares_type(Reference); shares_color(Reference); same_name(Reference);
                    shares_creature_type(Reference))).

has(Context, controlled_by(Reference), Object) :-
    wants(Context, controlled_by(Reference)), refers(Context, Reference, Player), controller(Object, Player).
has(Context, owned_by(Reference), Object) :-
    wants(Context, owned_by(Reference)), refers(Context, Reference, Player), owner(Object, Player).
has(Context, attached_to(Reference), Object) :-
    wants(Context, attached_to(Reference)), refers(Context, Reference, Host), attached(Object, Host).
has(Context, damaged_by(Reference), Thing) :-
    wants(Context, damaged_by(Reference)), refers(Context, Reference, Source), happened(damage, Source, Thing, _).
has(Context, shares_type(Reference), Object) :-
    wants(Context, shares_type(Reference)), refers(Context, Reference, Other), type(Other, Type), type(Object, Type).
has(Context, shares_color(Reference), Object) :-
    wants(Context, shares_color(Reference)), refers(Context, Reference, Other),
    color(Other, Color), color(Object, Color).
minds_kin :- wants(_, shares_creature_type(_)).
kin(Object, Type) :- minds_kin, subtype(Object, Type), type(Object, (creature; kindred)), not noncreature_subtype(Type).
kin(Object, Type) :- all_creature_types(Object), kin(_, Type).
kin(Object, any) :- minds_kin, all_creature_types(Object).
has(Context, shares_creature_type(Reference), Object) :-
    wants(Context, shares_creature_type(Reference)), refers(Context, Reference, Other), kin(Other, Type),
    kin(Object, Type).
has(Context, same_name(Reference), Object) :-
    wants(Context, same_name(Reference)), refers(Context, Reference, Other), name(Other, Name), name(Object, Name).

wants(Context, Amount) :- wants(Context, compares(_, _, Amount)).
measured(Stat) :- wants(_, compares(Stat, _, _)).
has(Context, compares(Stat, Operator, Amount), Thing) :-
    wants(Context, compares(Stat, Operator, Amount)), simple_value(Context, Amount, Limit), measure(Thing, Stat, Size),
    accepts(Operator, Sign), Sign * |Size - Limit| = Size - Limit, |Sign| <= |Size - Limit|.

% The signs of a difference that each comparison accepts.
accepts(lt, -1; le, -1; le, 0; eq, 0; ge, 0; ge, 1; gt, 1).
