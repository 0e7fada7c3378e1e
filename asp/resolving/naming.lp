% Choosing a colour, a type, a name, a number, a word or a player, and the words that read the choice (607.2d).
% Reads: the instruction choose_value. Derives: remembered/2 facts; has/3, refers/3 and value/3.
% Types and other plain words are all kept as creature_type(Word).

wants(Context, (Players; self)) :- instruction(Context, choose_value(Players, _)).
on_offer(What) :- instruction(_, choose_value(_, What)).
on_offer(One; Other) :- on_offer(alternatives(One, Other)).

possible_value(color(Color)) :- on_offer(color), colored(Color).
possible_value(color(Color)) :- on_offer(color_but(Barred)), colored(Color), Color != Barred.
possible_value(color(Color)) :- on_offer(color(Color)).
possible_value(creature_type(Word)) :- on_offer(word(Word)).
possible_value(number(Least..Most)) :- on_offer(between(Least, Most)).
wants(Context, Players) :- instruction(Context, choose_value(_, one_of(Players))).
possible_value(player(Player)) :-
    instruction(Context, choose_value(_, one_of(Players))), meets(Context, Players, Player), in_game(Player).

% A type or name that no card of the scenario has or mentions is as good as any other such: `other`.
possible_value(creature_type(other)) :- on_offer((creature_type; land_type)).
possible_value(creature_type(Type)) :-
    on_offer(creature_type), mentions((printed_subtype(creature, Type); add_subtype(creature, Type))).
possible_value(creature_type(Type)) :- on_offer(creature_type), mentions(subtype(Type)), not noncreature_subtype(Type).
possible_value(creature_type(Type)) :- on_offer(land_type), mentions(printed_subtype(land, Type)).
possible_value(creature_type(Type)) :- on_offer(land_type), basic_land_type(Type, _, _).

% 201.4: a card's name, which a token's isn't.
possible_value(name(other)) :- on_offer(card_name(_)).
real_card(Card) :- on_offer(card_name(_)), known(Object, Card, _), not token(Object).
real_card(Card) :- on_offer(card_name(_)), library_card(_, Card, _, _, _).
real_card(Card) :- on_offer(card_name(_)), really(_, Card).
real_card(Other) :- real_card(Card), back_face(Card, Other).
real_card(Other) :- real_card(Card), flip_face(Card, Other).
real_card(Other) :- real_card(Card), face(Card, Other).
real_card(Other) :- real_card(Card), prepare_spell(Card, Other).
real_card(Other) :- real_card(Card), door(Card, _, _, Other).
name_fits(Card, anything) :- real_card(Card).
name_fits(Card, type(Type)) :- real_card(Card), printed_type(Card, Type).
name_fits(Card, non(type(Type))) :- real_card(Card), name_quality(non(type(Type))), not printed_type(Card, Type).
name_fits(Card, non(supertype(Type))) :-
    real_card(Card), name_quality(non(supertype(Type))), not printed_supertype(Card, Type).
name_fits(Card, and(One, Other)) :- name_quality(and(One, Other)), name_fits(Card, One), name_fits(Card, Other).
name_quality(Quality) :- on_offer(card_name(Quality)).
name_quality(One; Other) :- name_quality(and(One, Other)).
possible_value(name(Name)) :- on_offer(card_name(Quality)), name_fits(Card, Quality), printed_name(Card, Name).

{ named_value(Value) : possible_value(Value) } = 1 :- possible_value(_).
chosen(Player, choose, Value) :-
    named_value(Value), instruction(Context, choose_value(Players, _)), meets(Context, Players, Player).
chosen(chance, choose, Value) :- named_value(Value), instruction(_, choose_value(chance, _)).

% 607.2d: the source keeps the value if another of its abilities reads it.
reads_choice(Id) :-
    says(Id, (chosen_color; chosen_type; the_chosen_color; chosen_name; chosen_player; chosen_number; chose_word;
              add_chosen_subtype; add_chosen_color)).
value_keeper(Home) :- on_offer(_), home(Home).
value_keeper(Object) :-
    instruction(Context, choose_value(_, _)), this(Context, Object), card(Object, Card),
    printed_ability(Card, _, Reader), reads_choice(Reader), not says(Reader, choose_value).
value_keeper(Object) :- instruction(Context, choose_value(_, _)), this(Context, Object), entering(Object, _).
superseded(color(Old)) :- possible_value(color(_)), remembered(_, color(Old)).
superseded(creature_type(Old)) :- possible_value(creature_type(_)), remembered(_, creature_type(Old)).
superseded(name(Old)) :- possible_value(name(_)), remembered(_, name(Old)).
superseded(number(Old)) :- possible_value(number(_)), remembered(_, number(Old)).
superseded(player(Old)) :- possible_value(player(_)), remembered(_, player(Old)).
remove(remembered(Keeper, Old)) :- value_keeper(Keeper), superseded(Old), remembered(Keeper, Old).
add(remembered(Keeper, Value)) :- value_keeper(Keeper), named_value(Value).
board_changes :- value_keeper(Object), permanent(Object).

has(Context, chosen_color, Object) :-
    wants(Context, chosen_color), choice_in(Context, color(Color)), color(Object, Color).
has(Context, chosen_type, Object) :-
    wants(Context, chosen_type), choice_in(Context, creature_type(Type)), subtype(Object, Type).
has(Context, chosen_type, Object) :-
    wants(Context, chosen_type), choice_in(Context, creature_type(Type)), type(Object, Type).
has(Context, chosen_type, Object) :-
    wants(Context, chosen_type), choice_in(Context, creature_type(Type)), all_creature_types(Object),
    not noncreature_subtype(Type), not subtype_kind(_, Type).
has(Context, chosen_name, Object) :- wants(Context, chosen_name), choice_in(Context, name(Name)), name(Object, Name).
% A position that gives "Forest" for a name reads as the land type.
has(Context, chosen_name, Object) :-
    wants(Context, chosen_name), choice_in(Context, creature_type(Type)), card(Object, Card),
    printed_supertype(Card, basic), printed_subtype(Card, land, Type), not printed_supertype(Card, snow).
refers(Context, chosen_player, Player) :- wants(Context, chosen_player), choice_in(Context, player(Player)).
simple_value(Context, chosen_number, Total) :-
    wants(Context, chosen_number), Total = #sum { Number : choice_in(Context, number(Number)) }.
asked(Context, chose_word(Word)) :- wants(Context, chose_word(Word)).
so(Context, chose_word(Word)) :- wants(Context, chose_word(Word)), choice_in(Context, creature_type(Word)).

base_layer(Ability, add_chosen_subtype(Kind), 41) :- modifies(Ability, _, add_chosen_subtype(Kind)).
base_layer(Ability, add_chosen_color, 51) :- modifies(Ability, _, add_chosen_color).
outlook(Effect, Layer, Object, add_subtype(Kind, Type)) :-
    part(Effect, Layer, add_chosen_subtype(Kind)), affects(Effect, Object), Effect = from(Context, _, _),
    choice_in(Context, creature_type(Type)).
outlook(Effect, Layer, Object, add_color(Color)) :-
    part(Effect, Layer, add_chosen_color), affects(Effect, Object), Effect = from(Context, _, _),
    choice_in(Context, color(Color)).
shows(Effect, Layer, (any_subtype; every_subtype)) :- part(Effect, Layer, add_chosen_subtype(_)).
shows(Effect, Layer, color) :- part(Effect, Layer, add_chosen_color).
