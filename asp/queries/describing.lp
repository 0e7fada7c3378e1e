% The board as it is now, for showing and for a script's conditions.
% Reads: task describe(board), describe(mana). Derives: answer(is(Object, Trait)).

describing :- task(describe(board)).
known(Object, Card, Owner) :- describing, library_card(Object, Card, Owner, _, _).
zone(Object, library) :- describing, library_card(Object, _, _, _, _).
shown(Object) :- describing, zone(Object, _).

answer(is(Object, controller(Player))) :- shown(Object), controller(Object, Player).
answer(is(Object, supertype(Type))) :- shown(Object), supertype(Object, Type).
answer(is(Object, type(Type))) :- shown(Object), type(Object, Type).
answer(is(Object, subtype(Type))) :- shown(Object), subtype(Object, Type).
answer(is(Object, subtype(Type))) :- shown(Object), all_creature_types(Object), request(word(Type)).
answer(is(Object, color(Color))) :- shown(Object), color(Object, Color).
answer(is(Object, keyword(Name))) :- shown(Object), ability(Object, _, Ability), named_keyword(Ability, Name).
answer(is(Object, power(Size))) :- shown(Object), power(Object, Size).
answer(is(Object, toughness(Size))) :- shown(Object), toughness(Object, Size).
answer(is(Object, mana_value(Value))) :- shown(Object), mana_value(Object, Value).
answer(is(Card, lies(face_down))) :- shown(Card), lies_face_down(Card).

surveying :- task(describe(mana)).
answer(is(Object, could_produce(Type))) :- task(describe(mana)), could_produce(Object, Type).
answer(is(Object, adds_mana(Ability))) :- task(describe(mana)), appraised(maker(Object, Ability, _)).
