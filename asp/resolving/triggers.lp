% Which abilities trigger (603.2), on the events recorded since the last look.
% Reads: task triggers(before or after), occurred/4. Derives: abilities that wait to be put on the stack.

footnote(before, (departed; arrived; produced(w; u; b; r; g; c))).
footnote(after, x_was).
in_question(Event, Subject, Other, Amount) :-
    task(triggers(before)), occurred(Event, Subject, Other, Amount), looks_back(Event).
in_question(Event, Subject, Other, Amount) :-
    task(triggers(after)), occurred(Event, Subject, Other, Amount), not looks_back(Event), not footnote(before, Event).
remove(occurred(Event, Subject, Other, Amount)) :- in_question(Event, Subject, Other, Amount).
remove(occurred(Event, Subject, Other, Amount)) :-
    task(triggers(Time)), footnote(Time, Event), occurred(Event, Subject, Other, Amount).

% 603.10a: looking back, those that have just left still listen, and those that have just come don't yet.
listener(Context, Key, Ability) :-
    task(triggers(_)), present(Context, Key, Ability), trigger(Ability, _), not mana_ability(Ability),
    not occurred(arrived, Context, _, _).
just_left(Object, Zone) :- task(triggers(before)), occurred(departed, Object, _, _), former(Object, _, Zone, _).
listener(Object, Key, Ability) :-
    just_left(Object, battlefield), ability(Object, Key, Ability), trigger(Ability, _), not works_in(Ability, _),
    not mana_ability(Ability).
listener(Object, Key, Ability) :-
    just_left(Object, graveyard), ability(Object, Key, Ability), trigger(Ability, on(leaves_graveyard, _, _)),
    works_in(Ability, graveyard).

% 702.29c and the like: a card that is discarded to pay for something still sees it.
listener(Object, Key, Ability) :-
    in_question((discarded; activates(_)), Object, _, _), former(Object, _, hand, _), ability(Object, Key, Ability),
    trigger(Ability, on(_, self, _)), works_in(Ability, _).

stirred(from(Context, Key, Ability), about(Context, Subject, Other, Amount), Subjects, Others) :-
    listener(Context, Key, Ability), trigger(Ability, on(Event, Subjects, Others)),
    in_question(Event, Subject, Other, Amount), not used(Context, key(Key)).

wants(Context, (Subjects; Others)) :- stirred(from(Context, _, _), _, Subjects, Others).
wants(About, Condition) :- stirred(from(_, _, Ability), About, _, _), condition(Ability, Condition).
wants(About, Condition) :- stirred(from(_, _, Ability), About, _, _), while(Ability, Condition).
wants_palette(Context, Palette) :- stirred(from(Context, _, Ability), _, _, _), of_mana(Ability, Palette).

% 106.12a
right_mana(Context, Palette, Subject) :- in_palette(Context, Palette, Type), occurred(produced(Type), Subject, _, _).

% Some wait for any ability of a land to add mana, of which only tapping for it is followed.
untracked_mana :-
    echoing(from(Context, _, Ability), Permanents, Players), any_ability(Ability), spendable(maker(Object, Other, _)),
    not taps_for_mana(Other), meets(Context, Permanents, Object), controller(Object, Player),
    meets(Context, Players, Player).
untracked_mana :-
    instruction(Context, add_mana(_, _)), mentions(any_ability), this(Context, Object), type(Object, land).
refuse("a trigger on mana that a land adds without being tapped for it") :- untracked_mana.

% 603.4
fires(from(Context, Key, Ability), About) :-
    stirred(from(Context, Key, Ability), About, Subjects, Others), About = about(_, Subject, Other, _),
    meets(Context, Subjects, Subject), meets(Context, Others, Other), not silenced(Context, Ability, Subject),
    holds(About, Condition) : condition(Ability, Condition);
    holds(About, Condition) : while(Ability, Condition);
    right_mana(Context, Palette, Subject) : of_mana(Ability, Palette).

% 603.2c, 603.7b: some trigger once however many events there are; the controller picks the one, if it matters.
single(Ability) :- trigger(Ability, _), once_each_turn(Ability).
single(Ability) :- trigger(Ability, _), used_up(Ability).
grouped(Ability) :- once_per_batch(Ability).
grouped(Ability) :- once_per_other(Ability).
grouped(Ability) :- once_per_subject(Ability).
triggered(from(Context, Key, Ability), About) :-
    fires(from(Context, Key, Ability), About), not single(Ability), not grouped(Ability).

% "One or more": the least event of each group stands for all of it.
in_group(from(Context, Key, Ability), all, About) :- fires(from(Context, Key, Ability), About), once_per_batch(Ability).
in_group(from(Context, Key, Ability), Other, About) :-
    fires(from(Context, Key, Ability), About), once_per_other(Ability), About = about(_, _, Other, _).
in_group(from(Context, Key, Ability), Subject, About) :-
    fires(from(Context, Key, Ability), About), once_per_subject(Ability), About = about(_, Subject, _, _).
leads(Effect, Group, About) :- in_group(Effect, Group, About), Later >= About : in_group(Effect, Group, Later).
triggered(from(Context, Key, Ability), About) :-
    leads(from(Context, Key, Ability), Group, About), Group = all : single(Ability).
{ triggered(from(Context, Key, Ability), About) : fires(from(Context, Key, Ability), About), not grouped(Ability);
  triggered(from(Context, Key, Ability), About) : leads(from(Context, Key, Ability), _, About) } = 1 :-
    fires(from(Context, Key, Ability), _), single(Ability), not once_per_batch(Ability).
chosen(Player, trigger_on, Subject) :-
    triggered(from(Context, _, Ability), about(_, Subject, _, _)), single(Ability), you(Context, Player).
add(used(Context, key(Key))) :- fires(from(Context, Key, Ability), _), once_each_turn(Ability).
expires(Effect) :- fires(from(Effect, _, Ability), _), used_up(Ability).

% 603.3a, 800.4d
made(new(trigger(Key, Ability, About)), Ability, Context, About, Player) :-
    triggered(from(Context, Key, Ability), About), you(Context, Player), in_game(Player).
made(new(trigger(Key, Ability, About, Place)), Ability, Context, About, Player) :-
    triggered(from(Context, Key, Ability), About), once_per_amount(Ability), not single(Ability),
    About = about(_, _, _, Amount), Place = 2..Amount, most_repeats(Most), Amount <= Most, you(Context, Player),
    in_game(Player).
too_large :-
    triggered(from(_, _, Ability), about(_, _, _, Amount)), once_per_amount(Ability), most_repeats(Most), Amount > Most.
add(stack_ability(Trigger, Ability)) :- made(Trigger, Ability, _, _, _).
add(waiting(Trigger)) :- made(Trigger, _, _, _, _).
add(controlled(Trigger, Player)) :- made(Trigger, _, _, _, Player).
add(source(Trigger, Object)) :-
    made(Trigger, Ability, Context, _, _), this(Context, Object), not lent_to_subject(Ability, _).
add(bound(Trigger, subject, Subject)) :-
    made(Trigger, Ability, _, about(_, Subject, _, _), _), says(Ability, (subject; defending_player)).
add(bound(Trigger, other, Other)) :- made(Trigger, Ability, _, about(_, _, Other, _), _), says(Ability, other).
add(number(Trigger, amount, Amount)) :-
    made(Trigger, Ability, _, about(_, _, _, Amount), _), says(Ability, number(amount)), not grouped(Ability).
stands_for(Trigger, Ability, Event) :-
    made(Trigger, Ability, Context, About, _), leads(from(Context, Key, Ability), Group, About),
    in_group(from(Context, Key, Ability), Group, Event).
add(bound(Trigger, var(those), Subject)) :-
    stands_for(Trigger, Ability, about(_, Subject, _, _)), says(Ability, var(those)).
add(number(Trigger, amount, Total)) :-
    stands_for(Trigger, Ability, _), says(Ability, number(amount)),
    Total = #sum { Amount, Subject, Other : stands_for(Trigger, _, about(_, Subject, Other, Amount)) }.

wants(About, Amount) :- stirred(from(_, _, Ability), About, _, _), upon_triggering(Ability, _, Amount).
add(number(Trigger, Name, Value)) :-
    made(Trigger, Ability, _, About, _), upon_triggering(Ability, Name, Amount), quantity(About, Amount, Value).

% 603.7c: a delayed trigger passes on what its maker knew.
delayed(Trigger, Effect) :- made(Trigger, _, Effect, _, _), lasting(Effect, _, _).
add(bound(Trigger, var(Name), Thing)) :- delayed(Trigger, Effect), bound(Effect, var(Name), Thing).
add(bound(Trigger, target(Slot), Thing)) :- delayed(Trigger, Effect), bound(Effect, target(Slot), Thing).
add(number(Trigger, Name, Value)) :- delayed(Trigger, Effect), number(Effect, Name, Value), Name != amount.
add(remembered(Trigger, Value)) :- delayed(Trigger, Effect), remembered(Effect, Value).

% 107.3m, 107.3e
own_number(about(Object, Object, Other, Amount), x, X) :-
    stirred(_, about(Object, Object, Other, Amount), _, _), occurred(x_was, Object, _, X).
add(number(Trigger, x, X)) :-
    made(Trigger, Ability, Object, about(_, Object, _, _), _), says(Ability, x),
    trigger(Ability, on((enters; activates(_)), _, _)), occurred(x_was, Object, _, X).
add(number(Trigger, x, X)) :- made(Trigger, Ability, Spell, _, _), says(Ability, x), number(Spell, x, X).

% 603.2h
asked(Context, done_this_turn) :- wants(Context, done_this_turn).
so(Context, done_this_turn) :- wants(Context, done_this_turn), this(Context, Object), used(Object, done).
wants(Context, self) :- instruction(Context, count_as_done).
add(used(Object, done)) :- instruction(Context, count_as_done), this(Context, Object).
