% Effects that make an ability trigger more often, or not at all (603.2d).
% Reads: triggered/2, under/3. Derives: made/5, silenced/3.

heeds(Context, Key, Ability) :-
    task(triggers(_)), present(Context, Key, Ability),
    rule(Ability, _, (triggers_again; triggers_again(_, _); mutes(_); deaf_to(_))).
% 603.10a
heeds(Object, Key, Ability) :-
    just_left(Object, battlefield), ability(Object, Key, Ability),
    rule(Ability, _, (triggers_again; triggers_again(_, _); mutes(_); deaf_to(_))).
wants(Context, Subjects) :- heeds(Context, _, Ability), rule(Ability, _, triggers_again(_, Subjects)).

again(from(Object, Key, Ability), About, Source) :-
    triggered(from(Object, Key, Ability), About), under(Object, triggers_again, Source).
again(from(Object, Key, Ability), About, Source) :-
    triggered(from(Object, Key, Ability), About), under(Object, triggers_again(Event, Subjects), Source),
    Source = from(Context, _, _), cause_of(from(Object, Key, Ability), About, Subject),
    meets(Context, Subjects, Subject), trigger(Ability, on(Heard, _, _)), part_of(Heard, Event),
    in_question(Heard, Subject, _, _), happening(Event, Subject).
cause_of(Effect, About, Subject) :- triggered(Effect, About), About = about(_, Subject, _, _).
cause_of(from(Object, Key, Ability), About, Subject) :-
    triggered(from(Object, Key, Ability), About), once_per_batch(Ability),
    fires(from(Object, Key, Ability), about(_, Subject, _, _)).
made(new(trigger(Key, Ability, About, Source)), Ability, Context, About, Player) :-
    again(from(Context, Key, Ability), About, Source), not once_each_turn(Ability), on_the_field(Context),
    you(Context, Player), in_game(Player), not lent_to_subject(Ability, _).
on_the_field(Object) :- again(from(Object, _, _), _, _), permanent(Object).
on_the_field(Object) :- again(from(Object, _, _), _, _), just_left(Object, battlefield).

% A creature that leaves for a graveyard has died, whichever of the two the ability waits for.
part_of(enters, enters; enters_from(graveyard), enters; created, enters; attacks, attacks; dies, dies; leaves, dies).
happening(Event, Subject) :- in_question(_, Subject, _, _), Event = (enters; attacks).
happening(dies, Subject) :- in_question(dies, Subject, _, _).
listened(dies) :- mentions((triggers_again(dies); mutes(dies))).

% Only the event in question counts: an ability that waits for entering or attacking still hears an attack.
caused(Context, Ability, Event, Subject) :-
    listener(Context, _, Ability), trigger(Ability, on(Heard, _, _)), in_question(Heard, Subject, _, _),
    part_of(Heard, Event), happening(Event, Subject).
silenced(Context, Ability, Subject) :- caused(Context, Ability, Event, Subject), under(Subject, mutes(Event), _).
silenced(Context, Ability, Subject) :- caused(Context, Ability, Event, Subject), under(Context, deaf_to(Event), _).
sought(Ability) :- task(triggers(_)), rule(Ability, _, deaf_to(_)).
