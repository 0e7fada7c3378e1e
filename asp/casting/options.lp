% What a player might play, and what forbids it before any choice is made (305.1-2, 601.3, 602.5, 606.3).
% Reads: task play(Purpose), where Purpose is make, expand, list, price or explain; request/1 narrows the options.
% Derives: option(Play, Player), play_cost/3, barred(Play, Rule, Reason).
% A Play is land(Object), cast(Object, Way, Extras) or activate(Object, Key, Ability).

considering :- task(play(_)).
explaining :- task(play(explain)).

actor(Player) :- considering, request(by(Player)).
actor(Player) :- considering, request(verb(_)), not request(by(_)), in_game(Player).
actor(Player) :- considering, request(any_play), not request(by(_)), priority(Player).
verb(Verb) :- considering, request(verb(Verb)).
verb(play; cast; activate) :- considering, request(any_play).

% The first of interchangeable objects stands for them all.
usable(Object) :- considering, request(any_play), zone(Object, _), not alike(_, Object).
usable(Object) :- request(source(Name)), denotes(Name, Object), zone(Object, _), not alike(_, Object).
holder(Object, Player) :- usable(Object), controller(Object, Player), actor(Player).

option(land(Object), Player) :- verb(play), holder(Object, Player), zone(Object, hand), type(Object, land).

% 118.6, 118.9: a card is cast for its mana cost, if it has one, or for one alternative cost.
way(Object, plain, Cost) :-
    verb(cast), holder(Object, _), zone(Object, hand), not type(Object, land), card(Object, Card),
    mana_cost(Card, Cost).
way(Object, instead(Name, Ability), Cost) :-
    verb(cast), holder(Object, _), ability(Object, _, Ability), alternative_cost(Ability, Name, Cost, Zone),
    zone(Object, Zone).

% 601.2b: Extras has a bit for each optional cost that is paid.
extra(Object, Key, Name, Cost) :- way(Object, _, _), ability(Object, Key, Ability), optional_cost(Ability, Name, Cost).
extra_bit(Object, Key, 2 ** Place) :-
    extra(Object, Key, _, _), Place = #count { Earlier : extra(Object, Earlier, _, _), Earlier < Key }.
option(cast(Object, Way, 0), Player) :- way(Object, Way, _), holder(Object, Player).
option(cast(Object, Way, Extras ? Bit), Player) :- option(cast(Object, Way, Extras), Player), extra_bit(Object, _, Bit).
pays_extra(cast(Object, Way, Extras), Key, Name, Cost) :-
    option(cast(Object, Way, Extras), _), extra(Object, Key, Name, Cost), extra_bit(Object, Key, Bit), Extras & Bit > 0.

using(cast(Object, instead(Name, Ability), Extras), Name) :- option(cast(Object, instead(Name, Ability), Extras), _).
using(Play, Name) :- pays_extra(Play, _, Name, _).

option(activate(Object, Key, Ability), Player) :-
    verb(activate), holder(Object, Player), present(Object, Key, Ability), activated(Ability, _).

play_source(land(Object), Object) :- option(land(Object), _).
play_source(cast(Object, Way, Extras), Object) :- option(cast(Object, Way, Extras), _).
play_source(activate(Object, Key, Ability), Object) :- option(activate(Object, Key, Ability), _).
casts(cast(Object, Way, Extras), Object) :- option(cast(Object, Way, Extras), _).
activates(activate(Object, Key, Ability), Ability) :- option(activate(Object, Key, Ability), _).

% A play is the context in which its own costs and targets are read.
you(Play, Player) :- option(Play, Player).
this(Play, Object) :- play_source(Play, Object).
being_cast(Play, Object) :- casts(Play, Object).
so(Play, paid(Name)) :- using(Play, Name).
play_text(Play, Ability) :- activates(Play, Ability).
play_text(Play, Ability) :- casts(Play, Object), spell_text(Object, Ability).

% play_cost(Play, Place, Cost): the costs that add up to its total, in some order.
play_cost(cast(Object, Way, Extras), 0, Cost) :- option(cast(Object, Way, Extras), _), way(Object, Way, Cost).
play_cost(Play, 0, Cost) :- activates(Play, Ability), activated(Ability, Cost).
play_cost(Play, Key, Cost) :- casts(Play, Object), ability(Object, Key, Ability), additional_cost(Ability, Cost).
play_cost(Play, Key, Cost) :- pays_extra(Play, Key, _, Cost).

barred(Play, "117.1", no_priority) :- option(Play, Player), not can_get_priority(Player).

% 702.61a
hushed :- zone(Spell, stack), has_keyword(Spell, split_second).
barred(Play, "702.61a", forbidden) :- hushed, casts(Play, _).
barred(Play, "702.61a", forbidden) :- hushed, activates(Play, Ability), not mana_ability(Ability).

barred(land(Object), "305.1", not_sorcery_time) :- option(land(Object), Player), not sorcery_time(Player).
heeds(Context, Key, Ability) :- option(land(_), _), present(Context, Key, Ability), rule(Ability, _, extra_lands(_)).
barred(land(Object), "305.2", no_land_play_left) :-
    option(land(Object), Player), lands_played(Player, Played),
    #sum { More, Source : under(Player, extra_lands(More), Source) } < Played.

heeds(Context, Key, Ability) :-
    casts(_, _), present(Context, Key, Ability), rule(Ability, _, (has_flash; cant_cast(_))).
heeds(Object, Key, Ability) :- casts(_, Object), ability(Object, Key, Ability), rule(Ability, self, has_flash).
quick(Object) :- casts(_, Object), type(Object, instant).
quick(Object) :- casts(_, Object), has_keyword(Object, flash).
quick(Object) :- under(Object, has_flash, _).
barred(Play, "117.1a", not_sorcery_time) :-
    casts(Play, Object), option(Play, Player), not quick(Object), not sorcery_time(Player).
barred(Play, "601.3", forbidden) :-
    casts(Play, Object), option(Play, Player), under(Player, cant_cast(Selector), from(Context, _, _)),
    meets(Context, Selector, Object).

% 205.4e
barred(Play, "205.4e", no_legend) :-
    casts(Play, Object), supertype(Object, legendary), type(Object, (instant; sorcery)), option(Play, Player),
    not legend_keeper(Player).
legend_keeper(Player) :-
    permanent(Object), supertype(Object, legendary), type(Object, (creature; planeswalker)), controller(Object, Player).

proviso(Play, "601.3", Condition) :- casts(Play, Object), ability(Object, _, Ability), cast_only_if(Ability, Condition).
proviso(cast(Object, instead(Name, Ability), Extras), "118.9", Condition) :-
    option(cast(Object, instead(Name, Ability), Extras), _), condition(Ability, Condition).
proviso(Play, "602.5", Condition) :- activates(Play, Ability), condition(Ability, Condition).
wants(Play, Condition) :- proviso(Play, _, Condition).
barred(Play, Rule, condition_unmet) :- proviso(Play, Rule, Condition), not holds(Play, Condition).

loyalty_ability(Ability) :- activated(Ability, Cost), cost(Cost, loyalty(_)).
barred(Play, "602.5d", not_sorcery_time) :-
    activates(Play, Ability), sorcery_timing(Ability), option(Play, Player), not sorcery_time(Player).
barred(Play, "606.3", not_sorcery_time) :-
    activates(Play, Ability), loyalty_ability(Ability), option(Play, Player), not sorcery_time(Player).
barred(Play, "606.3", already_used) :-
    activates(Play, Ability), loyalty_ability(Ability), play_source(Play, Object), used(Object, loyalty),
    not second_chance(Object).
heeds(Context, Key, Ability) :- activates(_, _), present(Context, Key, Ability), rule(Ability, _, second_loyalty).
second_chance(Object) :- under(Object, second_loyalty, _), not used(Object, loyalty_again).
barred(activate(Object, Key, Ability), "602.5b", already_used) :-
    option(activate(Object, Key, Ability), _), used(Object, key(Key)).
heeds(Context, Key, Ability) :- considering, present(Context, Key, Ability), rule(Ability, _, cant_activate).
barred(Play, "602.5", forbidden) :- activates(Play, _), play_source(Play, Object), under(Object, cant_activate, _).

% 702.47a
heeds(Context, Key, Ability) :- casts(_, _), present(Context, Key, Ability), rule(Ability, _, may_be_spliced).
refuse("splice (702.47)") :- casts(_, _), request(using(splice)).
refuse("splice (702.47): a card in hand could be spliced onto this spell") :-
    casts(Play, Spell), viable(Play), option(Play, Player), under(Spell, may_be_spliced, from(Card, _, _)),
    Card != Spell, owner(Card, Player), not request(way_given).
