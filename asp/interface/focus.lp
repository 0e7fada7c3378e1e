% Which entities a stage needs to see. The others' facts aren't sent to clingo, which is most of what makes it fast.
% The driver follows these rules itself, erring towards more, and clingo never gets them. It also loads every entity
% that the task, or a fact that is loaded, refers to, and every one with a name or label that a request quotes.
% A stage that is neither narrow nor wide sees everything.
% In a body, only one state fact may be about the entity. A test compares the answers with and without all this.

% A narrow stage works on what it is pointed at; a wide one, on the whole battlefield too.
narrow :- task((settle; resolve(_); triggers(_); replace(_); aftermath(_); act(_, _, _, _); draws(_, _, _); admit(_))).
narrow :- task((proceed(_); order_stack; who_can_pass; begin(_); combat_damage; setup)).
narrow :- gathers.
wide :- task((attack(_); block(_); untap_all)).
narrow :- wide.

focus(Object) :- wide, object(Object, _, battlefield, _).
focus(Effect) :- wide, lasting(Effect, _, _).

% Selectors that are only tested on given objects need no others; those that gather or count need the whole zone.
gathers :- task((do(_, _); pick(_, _, _, _, _, _, _); announce)).
paid_for :- task((play(_); offer(_, _, _, _, _, _); can_make(_, _); pools(_))).
gathers :- paid_for.
gathers :- task((layers(_, _); weigh(_, _); observe(_, _, _); order(_, _))).
scans :- gathers.
scans :- wide.
scans :- narrow, wants(_, (count(_); total(_, _); greatest(_, _); kinds(_, _))).
scans :- homeless(_, _).
focus(Object) :- scans, wants(_, zone(battlefield)), object(Object, _, battlefield, _).
focus(Object) :-
    scans, wants(_, permanent(Type)), object(Object, Card, battlefield, _), printed_type(Card, Type),
    Type = (artifact; battle; creature; enchantment; kindred; land; planeswalker).
focus(Object) :- scans, wants(_, permanent(_)), change(Object, add_type(_), _, _).
focus(Object) :- scans, wants(_, zone(hand)), object(Object, _, hand, _).
focus(Object) :- scans, wants(_, zone(graveyard)), object(Object, _, graveyard, _).
focus(Object) :- scans, wants(_, zone(exile)), object(Object, _, exile, _).
focus(Object) :- scans, wants(_, zone(stack)), object(Object, _, stack, _).
focus(Ability) :- scans, wants(_, ability), stack_ability(Ability, _).
focus(Object) :- narrow, wants(_, devotion(_)), object(Object, _, battlefield, _).
focus(Object) :- narrow, surveying, object(Object, _, battlefield, _).

% Words that follow a reference backwards.
focus(Card) :- narrow, wants(_, linked), exiled_with(Card, _).
focus(Object) :- narrow, wants(_, (attached_to(_); has_attached(_))), attached(Object, _).
focus(Object) :- narrow, wants(_, defending_player), attacking(Object, _, _).

% Static and triggered abilities that the stage looks for, wherever they can work. An event's subject is loaded
% with the event, so what waits only for events of its own needn't be looked for.
sought(Ability) :- narrow, layering_now, modifies(Ability, _, _).
sought(Ability) :-
    task(triggers(_)), occurred(Event, _, _, _), trigger(Ability, on(Event, Subjects, _)), Subjects != self,
    Event = (enters; cast; dies; leaves; becomes_tapped; targeted; draws; attacks; combat_damage).
sought(Ability) :-
    task(triggers(_)), occurred(Event, _, _, _), trigger(Ability, on(Event, Subjects, _)), Subjects != self,
    Event != enters, Event != cast, Event != dies, Event != leaves, Event != becomes_tapped, Event != targeted,
    Event != draws, Event != attacks, Event != combat_damage, Event != arrived, Event != departed.
sought(Ability) :- task(replace(_)), replaces(Ability, would(_, Subjects, _), _), Subjects != self.
sought(Ability) :- task(replace(_)), rule(Ability, _, cant_be_regenerated).
sought(Ability) :- narrow, may_gain_life, rule(Ability, _, cant_gain_life).
sought(Ability) :- instruction(_, counter(_)), rule(Ability, _, cant_be_countered).
sought(Ability) :- narrow, targeting, rule(Ability, _, (hexproof; shroud)).
sought(Ability) :- paid_for, replaces(Ability, would(tapped_for_mana, _, _), _).
sought(Ability) :- paid_for, rule(Ability, _, cant_activate).
sought(Ability) :- task(play(_)), rule(Ability, _, (cant_cast(_); has_flash; extra_lands(_))).
sought(Ability) :- task(play(_)), changes_cost(Ability, Selector, _), Selector != self.
sought(Ability) :- narrow, surveying, replaces(Ability, would(tapped_for_mana, _, _), _).
sought(Ability) :- task(settle), rule(Ability, _, no_legend_rule).
sought(Ability) :- task(play(_)), rule(Ability, _, (may_be_spliced; paid_with_any_color; second_loyalty)).
sought(Ability) :- paid_for, rule(Ability, _, activates_as_hasty).
sought(Ability) :- narrow, follows(Ability).
sought(Ability) :- task(begin(cleanup)), rule(Ability, _, no_hand_limit).
focus(Object) :- object(Object, Card, battlefield, _), printed_ability(Card, _, Ability), sought(Ability).
focus(Object) :- object(Object, Card, _, _), printed_ability(Card, _, Ability), works_in(Ability, _), sought(Ability).
focus(Object) :- change(Object, gain(Ability), _, _), sought(Ability).
focus(Effect) :- lasting(Effect, Ability, _), sought(Ability).
focus(Effect) :- task(triggers(_)), lasting(Effect, Ability, _), trigger(Ability, _).
focus(Effect) :- task(replace(_)), lasting(Effect, Ability, _), replaces(Ability, _, _).
focus(Object) :- wide, object(Object, Card, _, _), printed_ability(Card, _, Ability), works_in(Ability, _).

focus(Object) :- layering_now, entering(Object, _).
focus(Object) :-
    layering_now, object(Object, Card, _, _), printed_ability(Card, _, Ability), defining(Ability),
    modifies(Ability, _, (set_power(_); set_toughness(_); add_subtype(_, _))).
focus(Object) :-
    layering_now, library_card(Object, Card, _, _, _), printed_ability(Card, _, Ability), defining(Ability),
    modifies(Ability, _, (set_power(_); set_toughness(_); add_subtype(_, _))).

% A permanent with none of these can't be the subject of a state-based action.
focus(Object) :- task(settle), damage(Object, _).
focus(Object) :- task(settle), deathtouched(Object).
focus(Object) :- task(settle), counters(Object, _, _).
focus(Object) :- task(settle), attached(Object, _).
focus(Object) :- task(settle), token(Object).
focus(Object) :- task(settle), change(Object, (add_type(_); add_supertype(_); add_subtype(_, _); switch), _, _).
focus(Object) :- task(settle), change(Object, set_toughness(Size), _, _), Size <= 0.
focus(Object) :- task(settle), change(Object, boost(_, Size), _, _), Size < 0.
focus(Object) :- task(settle), object(Object, Card, battlefield, _), printed_toughness(Card, Size), Size <= 0.
focus(Object) :- task(settle), object(Object, Card, battlefield, _), printed_supertype(Card, (legendary; world)).
focus(Object) :- task(settle), object(Object, Card, battlefield, _), printed_type(Card, planeswalker).
focus(Object) :- task(settle), object(Object, Card, battlefield, _), printed_subtype(Card, _, aura).
focus(Trigger) :- task(settle), waiting(Trigger).

focus(Effect) :- task((settle; aftermath(_); begin(untap))), lasting(Effect, _, _).
focus(Entity) :- task(aftermath(_)), stack_ability(Entity, Ability), says(Ability, as_long_as(_)).
focus(Effect) :- task((begin(_); play(_); can_make(_, _); pools(_))), lasting(Effect, _, end_of_step).
focus(Object) :- task(aftermath(_)), held(Object, _).
focus(Object) :- task(aftermath(_)), change(Object, control(_), _, _).
focus(Object) :- task((aftermath(_); replace(_); begin(first_strike_damage); combat_damage)), attacking(Object, _, _).
focus(Object) :- task((aftermath(_); begin(first_strike_damage); combat_damage)), blocking(Object, _).
focus(Object) :- task(begin(cleanup)), object(Object, _, hand, _).
focus(Token) :- task(admit(_)), object(Token, _, nowhere, _).
focus(Trigger) :- task(announce), unannounced(Trigger).
focus(Event) :- task((replace(_); do(_, _))), pending(Event, _, _, _, _).

focus(Entity) :- task((proceed(_); order_stack; play(_))), rank(Entity, stack, _).
focus(Entity) :- task(settle), waiting(_), rank(Entity, stack, _).
focus(Entity) :- narrow, stamps(_), rank(Entity, time, _).

focus(Card) :- narrow, takes_top(_), library_card(Card, _, _, _, _).
focus(Card) :- narrow, shuffles(_, _), library_card(Card, _, _, _, _).
focus(Card) :- narrow, put_in(_, _, _, _), library_card(Card, _, _, _, _).

focus(Legend) :- verb(cast), object(Legend, Card, battlefield, _), printed_supertype(Card, legendary).
focus(Legend) :- verb(cast), change(Legend, add_supertype(legendary), _, _).
focus(Object) :-
    task(play(_)), request(any_play), object(Object, Card, Zone, _), printed_ability(Card, _, Ability),
    alternative_cost(Ability, _, _, _), Zone != hand, Zone != battlefield.

focus(Object) :- task(setup), object(Object, Card, battlefield, _), printed_loyalty(Card, _).
focus(Object) :-
    task(setup), object(Object, Card, battlefield, _), printed_ability(Card, _, Ability), modifies(Ability, _, _).
focus(Object) :- task(setup), object(Object, Card, battlefield, _), printed_supertype(Card, world).
focus(Object) :- task(setup), written(Object, just_entered).
focus(Effect) :- task(setup), lasting(Effect, _, _).
