% Abilities that can be activated only once, and leave to activate one again (702.177).
% Reads: number(Object, activated(Key), _), the rule renews(Name), the payment. Derives: exhausted/2, illegal/2.

exhausted(Object, Key) :- number(Object, activated(Key), _), not renewed_ability(Object, Key, _).

sought(Ability) :- paid_for, rule(Ability, _, renews(_)).
heeds(Context, Key, Ability) :- may_pay(_), present(Context, Key, Ability), rule(Ability, _, renews(_)).
renewed_ability(Object, Key, Name) :-
    number(Object, activated(Key), _), controller(Object, Player), under(Player, renews(Name), _),
    ability(Object, Key, Ability), named_keyword(Ability, Name).

% 702.177b: the leave ends as soon as any such activation begins.
mana_keyword(Use, Object, Name) :-
    uses(Use), Use = use(maker(Object, Ability, _), _), named_keyword(Ability, Name), once_only_ever(Ability).
repeated_use(Use, Name) :-
    mana_keyword(Use, Object, Name), Use = use(maker(_, Ability, _), _), ability(Object, Key, Ability),
    renewed_ability(Object, Key, Name).
illegal("702.177b", cannot_pay) :-
    repeated_use(_, Name), proposal(Play), activates(Play, Ability), named_keyword(Ability, Name).
illegal("702.177b", cannot_pay) :- repeated_use(One, Name), repeated_use(Other, Name), One < Other.
illegal("702.177b", cannot_pay) :- repeated_use(Use, Name), mana_keyword(Other, _, Name), before(Other, Use).

% A mana ability doesn't use the stack, but is activated all the same.
activates_for_mana(Object, Name) :- paying, mana_keyword(_, Object, Name).
activates_for_mana(Object, Name) :-
    making(activate(Object, _, Ability)), mana_ability(Ability), named_keyword(Ability, Name).
occurs(activates(Name), Object, Player, 1) :- activates_for_mana(Object, Name), payer(Player).
refuse("a trigger on activating a kind of ability, when that is a mana ability") :-
    activates_for_mana(_, Name), mentions(activates_ability(Name)).
