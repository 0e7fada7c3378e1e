% Which continuous effects could change what others do, judged mostly by their words. It errs towards "could".
% Reads: part/3, due/2. Derives: barrier/1 and contested/1, where a round of layers stops; noticeable/2.

% shows(Effect, Layer, Aspect): that part of the effect could change what an ability that reads the aspect finds.
shows(Effect, Layer, control) :- part(Effect, Layer, control(_)).
shows(Effect, Layer, (type(Type); every_type)) :- part(Effect, Layer, (add_type(Type); remove_type(Type))).
shows(Effect, Layer, (any_type; every_type)) :- part(Effect, Layer, clear_types).
shows(Effect, Layer, supertype) :- part(Effect, Layer, (add_supertype(_); remove_supertype(_))).
shows(Effect, Layer, (subtype(Type); every_subtype)) :- part(Effect, Layer, add_subtype(_, Type)).
shows(Effect, Layer, (any_subtype; every_subtype)) :-
    part(Effect, Layer, (remove_type(_); clear_types; clear_subtypes(_); every_creature_type)).
shows(Effect, Layer, any_subtype) :- part(Effect, Layer, add_type(_)), altered(_, add_subtype(_, _), _).
shows(Effect, Layer, color) :- part(Effect, Layer, (clear_colors; add_color(_))).
shows(Effect, Layer, keyword(Name)) :- part(Effect, Layer, gain(Ability)), named_keyword(Ability, Name).
shows(Effect, Layer, keyword(Name)) :- part(Effect, Layer, lose(Name)).
shows(Effect, Layer, any_keyword) :- part(Effect, Layer, (lose_all; clear_subtypes(land))).
shows(Effect, Layer, size) :- due(Effect, Layer), Layer >= 70.

reads(Ability, control) :-
    modifies(Ability, _, _),
    says(Ability, (you; opponent; controlled_by; controller_of; devotion; paired; partner; party; modified)).
reads(Ability, any_type) :- modifies(Ability, _, _), says(Ability, (type; permanent; party; chosen_type)).
reads(Ability, every_type) :-
    modifies(Ability, _, _), says(Ability, (shares_type; kinds; power; toughness; party; chosen_type)).
reads(Ability, supertype) :- modifies(Ability, _, _), says(Ability, supertype).
reads(Ability, any_subtype) :- modifies(Ability, _, _), says(Ability, (subtype; bearing; modified)).
reads(Ability, every_subtype) :-
    modifies(Ability, _, _), says(Ability, (chosen_type; kinds; shares_creature_type; party)).
reads(Ability, color) :-
    modifies(Ability, _, _), says(Ability, (color; colorless; multicolored; chosen_color; shares_color; kinds)).
reads(Ability, any_keyword) :- modifies(Ability, _, _), says(Ability, keyword(_)).
reads(Ability, (every_type; every_subtype; color)) :- modifies(Ability, _, _), says(Ability, akin).
reads(Ability, size) :- modifies(Ability, _, _), says(Ability, (base_power; base_toughness)).
reads(Ability, size) :- modifies(Ability, _, _), says(Ability, (power; toughness; powers)).
reads(Ability, type(Type)) :- modifies(Ability, _, _), says(Ability, (type(Type); permanent(Type))).
reads(Ability, subtype(Type)) :- modifies(Ability, _, _), says(Ability, (subtype(Type); bearing(Type))).
reads(Ability, keyword(Name)) :- modifies(Ability, _, _), says(Ability, keyword(Name)).

% notices(Reader, Later, Effect, Layer): the one, in its layer, may come out otherwise once the other has applied.
notices(from(Context, Key, Ability), Later, Effect, Layer) :-
    shows(Effect, Layer, Aspect), reads(Ability, Aspect), due(from(Context, Key, Ability), Later), Later >= Layer,
    has_reach(Effect).
has_reach(Effect) :- affects(Effect, _).
notices(from(Object, Key, Ability), Later, Effect, Layer) :-
    part(Effect, Layer, (lose_all; clear_subtypes(land))), affects(Effect, Object),
    due(from(Object, Key, Ability), Later), Later >= Layer.
notices(from(Object, Key, Ability), Later, Effect, Layer) :-
    part(Effect, Layer, lose(Name)), affects(Effect, Object), due(from(Object, Key, Ability), Later), Later >= Layer,
    named_keyword(Ability, Name).
noticeable(Effect, Layer) :- notices(Reader, Layer, Effect, Layer), Reader != Effect.

% A round stops after a layer that a later one notices or that makes new effects, and before one that notices itself.
stops_after(Layer) :- noticeable(_, Layer).
stops_after(Layer) :- notices(_, Later, _, Layer), Later > Layer.
stops_after(Layer) :- part(_, Layer, gain(Ability)), modifies(Ability, _, _).
barrier(Layer) :- stops_after(Layer), Other >= Layer : stops_after(Other).
contested(Layer) :- barrier(Layer), noticeable(_, Layer).
