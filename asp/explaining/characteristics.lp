% Why an object has its characteristics, layer by layer (613).
% Reads: queried(Object, Trait), where Trait is size, colors, controller, mana_value or word(Word, Name), which is
% a type or keyword as a constant and as a string; the changes that effects/layers.lp has left.
% Derives: remark/4, with the object as its topic.

queried(Object, Trait) :- task(describe(board)), request(why(Object, Trait)).

% Where it starts.
in_other_form(Object, Real, Card) :- queried(Object, _), really(Object, Real), card(Object, Card).
in_own_form(Object) :- in_other_form(Object, Real, Card), full_name(Real, Name), full_name(Card, Name).
in_own_form(Object) :- in_other_form(Object, Real, Card), printed_name(Real, Name), printed_name(Card, Name).
remark(Object, 1, "708.2", is_face_down(Object)) :- queried(Object, _), face_down(Object).
remark(Object, 1, none, in_own_form(Object)) :- in_own_form(Object).
remark(Object, 1, "707.2", is_copy(Object, card(Real), card(Card))) :-
    in_other_form(Object, Real, Card), not in_own_form(Object), not face_down(Object).
remark(Object, 3, "707.9", copy_exception(Change)) :- bearing(Object, Change), excepted(Object, Change, _).
remark(Object, 2, "208.1", printed_size(Object, size(Power, Toughness))) :-
    queried(Object, size), card(Object, Card), printed_power(Card, Power), printed_toughness(Card, Toughness),
    not number(Object, size, _), not change(Object, _, at(70, _, _), _).
remark(Object, 2, "111.3", made_with(Object, size(Size, Size))) :- queried(Object, size), number(Object, size, Size).
remark(Object, 2, "202.2", printed_as(Object, color(Color))) :-
    queried(Object, colors), card(Object, Card), card_color(Card, Color).
remark(Object, 2, "202.2", printed_as(Object, colorless)) :-
    queried(Object, colors), card(Object, Card), not card_color(Card, _).
remark(Object, 2, "110.2", came_under(Object, Player)) :- queried(Object, controller), controlled(Object, Player).
remark(Object, 2, "110.2", came_under(Object, Player)) :-
    queried(Object, controller), owner(Object, Player), not controlled(Object, _).

% word_source(Object, Word, Sort, How): it is printed, or some effect adds it.
asked_word(Object, Word, Card) :- queried(Object, word(Word, _)), card(Object, Card).
asked_keyword(Object, Word, Ability) :- queried(Object, word(Word, Name)), named_keyword(Ability, Name).
word_source(Object, Word, type, printed) :- asked_word(Object, Word, Card), printed_type(Card, Word).
word_source(Object, Word, supertype, printed) :- asked_word(Object, Word, Card), printed_supertype(Card, Word).
word_source(Object, Word, subtype(Kind), printed) :- asked_word(Object, Word, Card), printed_subtype(Card, Kind, Word).
word_source(Object, Word, ability, printed) :-
    asked_word(Object, Word, Card), printed_ability(Card, _, Ability), asked_keyword(Object, Word, Ability),
    not dormant(Object, Ability).
word_source(Object, Word, ability, dormant) :-
    asked_word(Object, Word, Card), printed_ability(Card, _, Ability), asked_keyword(Object, Word, Ability),
    dormant(Object, Ability).
word_source(Object, Word, subtype(creature), changeling) :-
    creature_word(Object, Word), card(Object, Card), defines(Card, Ability), modifies(Ability, _, every_creature_type).
word_source(Object, Word, subtype(creature), every_creature_type) :-
    creature_word(Object, Word), altered(Object, every_creature_type, _).
creature_word(Object, Word) :- asked_word(Object, Word, _), request(word(Word)).
word_source(Object, Word, type, add_type(Word)) :- asked_word(Object, Word, _), altered(Object, add_type(Word), _).
word_source(Object, Word, supertype, add_supertype(Word)) :-
    asked_word(Object, Word, _), altered(Object, add_supertype(Word), _).
word_source(Object, Word, subtype(Kind), add_subtype(Kind, Word)) :-
    asked_word(Object, Word, _), altered(Object, add_subtype(Kind, Word), _).
word_source(Object, Word, ability, gain(Ability)) :-
    asked_keyword(Object, Word, Ability), altered(Object, gain(Ability), _).
remark(Object, 2, "613.1", printed_with(Object, word(Word))) :- word_source(Object, Word, _, printed).
remark(Object, 2, "613.1", never_has(Object, word(Word))) :-
    asked_word(Object, Word, _), not word_source(Object, Word, _, _).
remark(Object, 2, "702.73a", is_changeling(Object)) :- word_source(Object, _, _, changeling).
remark(Object, 2, none, is_dormant(Object, word(Word))) :- word_source(Object, Word, _, dormant).

% The changes that bear on what was asked.
bearing(Object, Change) :- word_source(Object, _, _, Change).
bearing(Object, (clear_types; remove_type(Word))) :- word_source(Object, Word, type, _).
bearing(Object, (clear_subtypes(Kind); clear_types; remove_type(Kind))) :- word_source(Object, _, subtype(Kind), _).
bearing(Object, (lose_all; lose(Name))) :- word_source(Object, Word, ability, _), queried(Object, word(Word, Name)).
bearing(Object, clear_subtypes(land)) :- word_source(Object, _, ability, printed), textless(Object).
bearing(Object, (add_type(creature); remove_type(creature); clear_types)) :- queried(Object, size).
bearing(Object, set_power(Size)) :- queried(Object, size), excepted(Object, set_power(Size), _).
bearing(Object, set_toughness(Size)) :- queried(Object, size), excepted(Object, set_toughness(Size), _).
bearing(Object, add_color(Color)) :- queried(Object, colors), excepted(Object, add_color(Color), _).
in_layer(Object, Change, Layer / 10) :- queried(Object, _), change(Object, Change, at(Layer, _, _), _).
bearing(Object, Change) :- queried(Object, size), in_layer(Object, Change, 7).
bearing(Object, Change) :- queried(Object, colors), in_layer(Object, Change, 5).
bearing(Object, Change) :- queried(Object, controller), in_layer(Object, Change, 2).

layer_rule(1, "613.1a"; 2, "613.1b"; 3, "613.1c"; 4, "613.1d"; 5, "613.1e"; 6, "613.1f").
sublayer_rule(70, "7a", "613.4a"; 71, "7b", "613.4b"; 72, "7c", "613.4c"; 73, "7d", "613.4d").
layer_step(Object, at(Layer, Round, Time), Source, Change) :-
    bearing(Object, Change), change(Object, Change, at(Layer, Round, Time), Source).
remark(Object, at(Layer, Round, Time), Rule, in_layer(Layer / 10, Source, Change)) :-
    layer_step(Object, at(Layer, Round, Time), Source, Change), layer_rule(Layer / 10, Rule).
remark(Object, at(Layer, Round, Time), Rule, in_layer(Name, Source, Change)) :-
    layer_step(Object, at(Layer, Round, Time), Source, Change), sublayer_rule(Layer, Name, Rule).
remark(Object, at(72, 0, 0), ("613.4c"; "122.1a"), counters_add(Count, counter(pt(Power, Toughness)))) :-
    queried(Object, size), counters(Object, pt(Power, Toughness), Count).

% The order within a layer, but for the two in which it can't matter.
step_after(Object, Layer, Time, Source, Earlier, Other) :-
    layer_step(Object, at(Layer, Round, Time), Source, _), layer_step(Object, at(Layer, Before, Earlier), Other, _),
    (Before, Earlier) < (Round, Time), Source != Other, Layer < 72.
remark(Object, 90, "613.7", by_timestamp(Source, Other)) :-
    step_after(Object, _, Time, Source, Earlier, Other), Earlier < Time.
remark(Object, 90, "613.8", by_dependency(Source, Other)) :-
    step_after(Object, _, Time, Source, Earlier, Other), Earlier > Time.

% Where it ends, if that isn't where it started.
reworked(Object) :- layer_step(Object, _, _, _).
reworked(Object) :- queried(Object, _), excepted(Object, _, _).
reworked(Object) :- queried(Object, size), counters(Object, pt(_, _), _).
remark(Object, 99, none, so_it_is(size(Power, Toughness))) :-
    queried(Object, size), reworked(Object), power(Object, Power), toughness(Object, Toughness).
has_word(Object, Word) :- asked_word(Object, Word, _), type(Object, Word).
has_word(Object, Word) :- asked_word(Object, Word, _), supertype(Object, Word).
has_word(Object, Word) :- asked_word(Object, Word, _), subtype(Object, Word).
has_word(Object, Word) :- creature_word(Object, Word), all_creature_types(Object).
has_word(Object, Word) :- asked_keyword(Object, Word, Ability), ability(Object, _, Ability).
remark(Object, 99, none, so_lacks(word(Word))) :- word_source(Object, Word, _, _), not has_word(Object, Word).
remark(Object, 99, "208.3", no_size(Object)) :- queried(Object, size), not power(Object, _).
remark(Object, 99, none, so_it_is(color(Color))) :- queried(Object, colors), reworked(Object), color(Object, Color).
remark(Object, 99, none, so_it_is(colorless)) :- queried(Object, colors), reworked(Object), not color(Object, _).
remark(Object, 99, none, so_controlled(Player)) :-
    queried(Object, controller), reworked(Object), controller(Object, Player).
remark(Object, 99, "202.3", mana_value_is(Object, Value)) :- queried(Object, mana_value), mana_value(Object, Value).
remark(Object, 99, "202.3e", x_counts(X)) :- queried(Object, mana_value), x_in_cost(Object, X).
